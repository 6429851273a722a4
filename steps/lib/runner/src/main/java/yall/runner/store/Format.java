package yall.runner.store;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** The version of the store's layout and of the run record. */
public final class Format {
  public static final int CURRENT = 1;

  static final String MARKER = "store.json";

  private Format() {}

  /** Refuses a store of a newer format. Returns whether the store has a format yet. */
  static boolean check(Store store, String location) throws IOException {
    Optional<byte[]> marker = store.read(MARKER);
    if (marker.isPresent()) {
      try {
        check(Json.MAPPER.readTree(marker.get()), "The store " + location);
      } catch (JacksonException damaged) {
        throw new InputException(
            location + "/" + MARKER + " is damaged. Delete it; it holds only the format's version.",
            damaged);
      }
    }
    return marker.isPresent();
  }

  static void mark(Store store) throws IOException {
    store.write(MARKER, Json.MAPPER.writeValueAsBytes(Map.of("format", CURRENT)));
  }

  /** Refuses a document whose {@code format} is newer than this program knows. */
  public static void check(JsonNode document, String what) {
    int format = document.path("format").asInt();
    if (format > CURRENT) {
      throw new UsageException(
          "%s has format %s, and this yall reads up to format %s. Use a newer yall."
              .formatted(what, format, CURRENT));
    }
  }
}
