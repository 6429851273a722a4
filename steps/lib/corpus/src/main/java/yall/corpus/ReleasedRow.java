package yall.corpus;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import org.jspecify.annotations.Nullable;
import yall.step.Json;

/**
 * One line of the authors' release.
 *
 * @param passage the unmasked text and its released span
 * @param user the author of a tweet; Europarl's rows have none
 */
public record ReleasedRow(Passage passage, Plurality label, @Nullable String user) {
  private static final String SINGULAR = ";;;sing;;;";
  private static final String PLURAL = ";;;plural;;;";
  private static final ObjectReader READER =
      Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** Why a line is not a released row. */
  public static final class Malformed extends Exception {
    private Malformed(String problem) {
      super(problem);
    }

    public String problem() {
      return String.valueOf(getMessage());
    }
  }

  public static ReleasedRow parse(String line) throws Malformed {
    JsonNode row;
    try {
      row = READER.readTree(line);
    } catch (JsonProcessingException e) {
      throw new Malformed("this is not one whole JSON object; the file must be JSON Lines.");
    }
    JsonNode user = row.path("user_id");
    return new ReleasedRow(
        passage(row), label(row), user.asText("").isEmpty() ? null : user.asText());
  }

  /** The release tells its two corpora apart only by the author. */
  public String domain() {
    return user == null ? "europarl" : "twitter";
  }

  private static Passage passage(JsonNode row) throws Malformed {
    String text = string(row, "raw_tweet");
    int start = integer(row, "min_ind");
    int end = integer(row, "max_ind");
    int length = text.codePointCount(0, text.length());
    if (start < 0 || end <= start || end > length) {
      throw new Malformed(
          "min_ind %s and max_ind %s mark no word in a text of %s code points."
              .formatted(start, end, length));
    }
    Passage passage =
        new Passage(text, text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    String expected = string(row, "you_str");
    if (!passage.target().equalsIgnoreCase(expected)) {
      throw new Malformed(
          "min_ind and max_ind mark '%s' but you_str is '%s'; count them in code points."
              .formatted(passage.target(), expected));
    }
    return passage;
  }

  private static Plurality label(JsonNode row) throws Malformed {
    String type = string(row, "you_type");
    return switch (type) {
      case SINGULAR -> Plurality.SINGULAR;
      case PLURAL -> Plurality.PLURAL;
      default ->
          throw new Malformed(
              "you_type is '%s'; it must be '%s' or '%s'.".formatted(type, SINGULAR, PLURAL));
    };
  }

  private static String string(JsonNode row, String key) throws Malformed {
    if (!row.path(key).isTextual()) {
      throw new Malformed("each line must be a JSON object with the string '" + key + "'.");
    }
    return row.path(key).textValue();
  }

  private static int integer(JsonNode row, String key) throws Malformed {
    if (!row.path(key).isInt()) {
      throw new Malformed("each line must be a JSON object with the integer '" + key + "'.");
    }
    return row.path(key).intValue();
  }
}
