package yall.importer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import org.jspecify.annotations.Nullable;
import yall.corpus.Lines;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.step.Json;

/**
 * One line of the authors' release.
 *
 * @param passage the unmasked text and its released span
 * @param user the author of a tweet; Europarl's rows have none
 */
record ReleasedRow(Passage passage, Plurality label, @Nullable String user) {
  private static final String SINGULAR = ";;;sing;;;";
  private static final String PLURAL = ";;;plural;;;";
  private static final ObjectReader READER =
      Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static ReleasedRow parse(Lines line) {
    JsonNode row;
    try {
      row = READER.readTree(line.text());
    } catch (JsonProcessingException e) {
      throw line.fault("this is not one whole JSON object; the file must be JSON Lines.");
    }
    JsonNode user = row.path("user_id");
    return new ReleasedRow(
        passage(row, line), label(row, line), user.asText("").isEmpty() ? null : user.asText());
  }

  private static Passage passage(JsonNode row, Lines line) {
    String text = string(row, "raw_tweet", line);
    int start = integer(row, "min_ind", line);
    int end = integer(row, "max_ind", line);
    int length = text.codePointCount(0, text.length());
    if (start < 0 || end <= start || end > length) {
      throw line.fault(
          "min_ind %s and max_ind %s mark no word in a text of %s code points."
              .formatted(start, end, length));
    }
    Passage passage =
        new Passage(text, text.offsetByCodePoints(0, start), text.offsetByCodePoints(0, end));
    String expected = string(row, "you_str", line);
    if (!passage.target().equalsIgnoreCase(expected)) {
      throw line.fault(
          "min_ind and max_ind mark '%s' but you_str is '%s'; count them in code points."
              .formatted(passage.target(), expected));
    }
    return passage;
  }

  private static Plurality label(JsonNode row, Lines line) {
    String type = string(row, "you_type", line);
    return switch (type) {
      case SINGULAR -> Plurality.SINGULAR;
      case PLURAL -> Plurality.PLURAL;
      default ->
          throw line.fault(
              "you_type is '%s'; it must be '%s' or '%s'.".formatted(type, SINGULAR, PLURAL));
    };
  }

  private static String string(JsonNode row, String key, Lines line) {
    if (!row.path(key).isTextual()) {
      throw line.fault("each line must be a JSON object with the string '" + key + "'.");
    }
    return row.path(key).textValue();
  }

  private static int integer(JsonNode row, String key, Lines line) {
    if (!row.path(key).isInt()) {
      throw line.fault("each line must be a JSON object with the integer '" + key + "'.");
    }
    return row.path(key).intValue();
  }
}
