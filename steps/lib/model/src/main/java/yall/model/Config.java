package yall.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Arrays;
import yall.step.InputException;
import yall.step.UsageException;

/**
 * The encoder's dimensions, from config.json.
 *
 * @param firstPosition the position of a text's first token: RoBERTa counts on from its padding id
 */
record Config(
    Family family,
    int vocabulary,
    int positions,
    int firstPosition,
    int tokenTypes,
    int width,
    int innerWidth,
    int layers,
    int heads,
    float epsilon) {

  static Config of(JsonNode json, Path file) {
    String type = json.path("model_type").asText("none");
    Family family =
        Arrays.stream(Family.values())
            .filter(known -> known.type.equals(type))
            .findFirst()
            .orElseThrow(
                () ->
                    new UsageException(
                        "The model's model_type is " + type + "; yall reads bert and roberta."));
    require(json, "hidden_act", "gelu");
    require(json, "position_embedding_type", "absolute");
    require(json, "is_decoder", "false");
    Config config =
        new Config(
            family,
            size(json, "vocab_size", file),
            size(json, "max_position_embeddings", file),
            family == Family.ROBERTA ? json.path("pad_token_id").asInt(1) + 1 : 0,
            size(json, "type_vocab_size", file),
            size(json, "hidden_size", file),
            size(json, "intermediate_size", file),
            size(json, "num_hidden_layers", file),
            size(json, "num_attention_heads", file),
            (float) json.path("layer_norm_eps").asDouble(1e-12));
    if (config.width() % config.heads() != 0) {
      throw new InputException(file + ": num_attention_heads does not divide hidden_size.");
    }
    return config;
  }

  /** The most tokens that the model can read at once. */
  int window() {
    return positions - firstPosition;
  }

  private static void require(JsonNode json, String key, String supported) {
    String value = json.path(key).asText(supported);
    if (!value.equals(supported)) {
      throw new UsageException(
          "The model's %s is %s; yall supports only %s.".formatted(key, value, supported));
    }
  }

  private static int size(JsonNode json, String key, Path file) {
    int size = json.path(key).asInt();
    if (size <= 0) {
      throw new InputException(file + " needs a positive " + key + ".");
    }
    return size;
  }
}
