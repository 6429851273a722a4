package yall.step;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** JSON as yall writes it: snake_case names and sorted maps, so equal values give equal bytes. */
public final class Json {
  public static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .build();

  private Json() {}

  public static String pretty(Object value) throws JsonProcessingException {
    return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
  }

  public static void write(Path file, Object value) throws IOException {
    Files.writeString(file, pretty(value));
  }

  public static <T> T read(Path file, Class<T> type) throws IOException {
    try {
      return MAPPER.readValue(Inputs.require(file).toFile(), type);
    } catch (JsonProcessingException e) {
      throw new InputException(file + " is not the JSON expected: " + e.getOriginalMessage(), e);
    }
  }
}
