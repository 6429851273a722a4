package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import yall.corpus.Plurality;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Sha256;
import yall.step.UsageException;

/** A Hugging Face model folder: config.json, model.safetensors and the tokenizer's files. */
public final class Checkpoint {
  static final String WEIGHTS = "model.safetensors";
  private static final String CONFIG = "config.json";
  private static final String TOKENIZER = "tokenizer.json";
  private static final String TOKENIZER_CONFIG = "tokenizer_config.json";
  private static final List<String> VOCABULARY =
      List.of(TOKENIZER, "special_tokens_map.json", "vocab.txt", "vocab.json", "merges.txt");

  /** yall's own keys in config.json. */
  private static final String CLOZE_TOKEN = "cloze_token_id";

  private static final String FROZEN_LAYERS = "frozen_layers";

  /**
   * What a config.json says of its earlier head, type and place. None of it holds after training.
   */
  private static final List<String> STALE =
      List.of(
          "_name_or_path",
          "_num_labels",
          "num_labels",
          "problem_type",
          "torch_dtype",
          "dtype",
          CLOZE_TOKEN);

  private final Path folder;
  private final ObjectNode json;
  private final ObjectNode tokenizerJson;
  private final Config config;
  private final Safetensors weights;

  public Checkpoint(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new InputException("The model folder " + folder + " does not exist.");
    }
    for (String file : List.of(CONFIG, WEIGHTS, TOKENIZER)) {
      if (!Files.exists(folder.resolve(file))) {
        throw new InputException(
            folder
                + " has no "
                + file
                + ". Name a folder that holds a model and its tokenizer,"
                + " as Transformers' save_pretrained writes them.");
      }
    }
    this.folder = folder;
    json = Json.read(folder.resolve(CONFIG), ObjectNode.class);
    config = Config.of(json, folder.resolve(CONFIG));
    weights = new Safetensors(folder.resolve(WEIGHTS));
    tokenizerJson =
        Files.exists(folder.resolve(TOKENIZER_CONFIG))
            ? Json.read(folder.resolve(TOKENIZER_CONFIG), ObjectNode.class)
            : Json.MAPPER.createObjectNode();
  }

  private Checkpoint(Checkpoint whole, int layers) {
    folder = whole.folder;
    json = whole.json.deepCopy().put("num_hidden_layers", layers);
    config = Config.of(json, folder.resolve(CONFIG));
    weights = whole.weights;
    tokenizerJson = whole.tokenizerJson;
  }

  /** The same model without the layers above the lowest {@code layers}. */
  public Checkpoint cutTo(int layers) {
    if (layers > config.layers()) {
      throw new UsageException(
          "layers is %d, but the model has only %d.".formatted(layers, config.layers()));
    }
    return new Checkpoint(this, layers);
  }

  /** The tokenizer that a trained model learned with. */
  public Tokenizer tokenizer() throws IOException {
    double maxLength = tokenizerJson.path("model_max_length").asDouble(config.window());
    return tokenizer((int) maxLength, pooling().orElse(Pooling.TARGET));
  }

  /** A tokenizer that cuts texts to {@code maxLength} tokens, or to the model's window if less. */
  public Tokenizer tokenizer(int maxLength, Pooling pooling) throws IOException {
    return new Tokenizer(
        folder.resolve(TOKENIZER),
        Math.min(maxLength, config.window()),
        config.vocabulary(),
        pooling == Pooling.CLOZE ? new long[] {maskToken()} : new long[0]);
  }

  private int maskToken() throws IOException {
    if (json.has(CLOZE_TOKEN)) {
      return json.get(CLOZE_TOKEN).asInt();
    }
    return Json.read(folder.resolve(TOKENIZER), JsonNode.class)
        .path("added_tokens")
        .valueStream()
        .filter(token -> List.of("[MASK]", "<mask>").contains(token.path("content").asText()))
        .map(token -> token.path("id").asInt())
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "pooling is cloze, but the tokenizer has no [MASK] or <mask>. Set it to target."));
  }

  /** Names the weights and the configuration by their content. */
  public String digest() throws IOException {
    return Sha256.of(
        json + Sha256.of(folder.resolve(WEIGHTS)) + Sha256.of(folder.resolve(TOKENIZER)));
  }

  /** How the model classifies, or empty if it has not been trained on singular and plural. */
  public Optional<Pooling> pooling() {
    JsonNode labels = json.path("id2label");
    for (Plurality label : Plurality.values()) {
      if (!labels.path(Integer.toString(label.index())).asText().equals(label.label())) {
        return Optional.empty();
      }
    }
    String architecture = json.path("architectures").path(0).asText();
    return Arrays.stream(Pooling.values())
        .filter(p -> architecture.endsWith(p.architecture))
        .filter(p -> json.has(CLOZE_TOKEN) == (p == Pooling.CLOZE))
        .findFirst();
  }

  /**
   * How many lower layers its training left as they were, so that other models may have them too.
   */
  int frozenLayers() {
    return Math.max(0, json.path(FROZEN_LAYERS).asInt());
  }

  Path folder() {
    return folder;
  }

  Config config() {
    return config;
  }

  boolean has(String name) {
    return savedName(name).isPresent();
  }

  /** Names these weights, which must have been read, by their content. */
  String digest(List<String> names) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    names.forEach(name -> digest.update(weights.bytes(savedName(name).orElseThrow())));
    return HexFormat.of().formatHex(digest.digest());
  }

  /** A weight on the host, by the name that Transformers gives it in a classifier. */
  NDArray read(String name, Shape shape, Operators operators) {
    String saved =
        savedName(name)
            .orElseThrow(
                () -> new InputException(folder.resolve(WEIGHTS) + " has no " + name + "."));
    return weights.read(saved, shape, operators);
  }

  /** Writes all but the weights of a classifier that was trained from this checkpoint. */
  void writeDescription(Path to, Pooling pooling, int frozen, int maxLength) throws IOException {
    ObjectNode trained = json.deepCopy().remove(STALE);
    trained.putArray("architectures").add(config.family().className + pooling.architecture);
    if (pooling == Pooling.CLOZE) {
      trained.put(CLOZE_TOKEN, maskToken());
    }
    trained.put(FROZEN_LAYERS, frozen);
    ObjectNode labels = trained.putObject("id2label");
    ObjectNode ids = trained.putObject("label2id");
    for (Plurality label : Plurality.values()) {
      labels.put(Integer.toString(label.index()), label.label());
      ids.put(label.label(), label.index());
    }
    Files.createDirectories(to);
    Json.write(to.resolve(CONFIG), trained);
    Json.write(
        to.resolve(TOKENIZER_CONFIG), tokenizerJson.deepCopy().put("model_max_length", maxLength));
    for (String file : VOCABULARY) {
      if (Files.exists(folder.resolve(file))) {
        // Files.copy would carry over a read-only mode.
        Files.write(to.resolve(file), Files.readAllBytes(folder.resolve(file)));
      }
    }
  }

  /** A bare encoder's weights have no prefix, and old BERT calls LayerNorm's gamma and beta. */
  private Optional<String> savedName(String name) {
    String old =
        name.replace("LayerNorm.weight", "LayerNorm.gamma")
            .replace("LayerNorm.bias", "LayerNorm.beta");
    String prefix = "^" + config.family().type + "\\.";
    return Stream.of(name, old)
        .flatMap(candidate -> Stream.of(candidate, candidate.replaceFirst(prefix, "")))
        .filter(weights::has)
        .findFirst();
  }
}
