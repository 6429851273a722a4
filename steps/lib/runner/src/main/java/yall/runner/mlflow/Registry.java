package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import yall.runner.mlflow.RemoteRun.Pair;
import yall.runner.record.RunView;
import yall.runner.record.Snapshot;
import yall.runner.record.TrainedModel;
import yall.step.Draft;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Sha256;
import yall.step.UsageException;

/** The MLflow Model Registry: models go in with their lineage, and come out checked and cached. */
public final class Registry {
  public static final String SCHEME = "models:";

  private static final String NAME = "\\w[\\w.-]*";
  private static final Pattern URI =
      Pattern.compile(SCHEME + "/([^/@]+)(?:@([\\w-]+)|/(\\d+|latest))");
  private static final String SAMPLE_TAG = "yall.sample";
  private static final String DIGEST_TAG = "yall.sha256.";
  private static final Duration TRANSFER = Duration.ofHours(1);

  private final Server server;
  private final String experiment;
  private final Rest rest;
  private final Rest transfers;

  /**
   * One version of a registered model.
   *
   * @param source where its files are on the server
   * @param files the digest of each file that yall reads
   */
  public record Version(
      String name,
      String number,
      String source,
      boolean sawOnlyTheSample,
      Map<String, String> files) {

    private static Version of(JsonNode version) {
      Map<String, String> files = new TreeMap<>();
      boolean sample = false;
      for (JsonNode tag : version.path("tags")) {
        String key = tag.path("key").asText();
        if (key.matches(Pattern.quote(DIGEST_TAG) + NAME)) {
          files.put(key.substring(DIGEST_TAG.length()), tag.path("value").asText());
        }
        sample |= key.equals(SAMPLE_TAG) && tag.path("value").asBoolean();
      }
      return new Version(
          version.path("name").asText(),
          version.path("version").asText(),
          version.path("source").asText(),
          sample,
          files);
    }

    public String uri() {
      return SCHEME + "/" + name + "/" + number;
    }
  }

  public Registry(Map<String, String> environment) {
    server =
        Server.of(environment)
            .orElseThrow(
                () ->
                    new UsageException(
                        "The model registry is in MLflow; set MLFLOW_TRACKING_URI to its server."
                            + " `make ui` starts a local one."));
    experiment = server.experiment();
    rest = new Rest(server, Tracking.Pace.USUAL.request());
    transfers = new Rest(server, TRANSFER);
  }

  /**
   * Logs the model's run if the server lacks it, and makes the model a version of {@code name}. A
   * model that already is one keeps its number.
   *
   * @param beside text files to put beside the model's own, by their paths
   */
  public Version register(
      RunView view,
      TrainedModel model,
      String name,
      @Nullable String alias,
      Map<String, String> beside)
      throws IOException {
    if (!name.matches(NAME)) {
      throw new UsageException("A model's name takes letters, digits, '.', '-' and '_'.");
    }
    if (alias != null && !alias.matches("(?i)(?!(latest|v\\d+)$)[\\w-]+")) {
      throw new UsageException(
          "An alias takes letters, digits, '-' and '_'. MLflow keeps latest, v1, v2… for itself.");
    }
    try {
      Replay replay = new Replay(rest, view, experiment, page -> {});
      replay.catchUp();
      TrackedRun run =
          new Layout(Snapshot.of(view))
              .children("").stream()
                  .filter(child -> model.task().name().equals(child.tags().get("yall.task")))
                  .findFirst()
                  .orElseThrow();
      String runId = replay.id(run);
      Version version = versionFrom(runId, name).orElse(null);
      if (version == null) {
        String card = ModelCard.of(name, model, run);
        Map<String, String> texts = new TreeMap<>(beside);
        texts.put("README.md", card);
        version = create(name, runId, upload(runId, view, model, texts), card, model);
      }
      if (alias != null) {
        rest.post(
            "registered-models/alias",
            Map.of("name", name, "alias", alias, "version", version.number()));
      }
      return version;
    } catch (IOException e) {
      throw new IOException(failed("register the model", e), e);
    }
  }

  /**
   * The version that {@code models:/name@alias}, {@code /3} or {@code /latest} means. If the server
   * fails, it is what the server said last time, and {@code say} hears of that.
   */
  public Version find(String uri, Path cache, Consumer<String> say) throws IOException {
    Path lastAnswer = cache.resolve(Sha256.of(server.uri() + " " + uri) + ".json");
    Version version;
    try {
      version = Version.of(lookUp(uri));
    } catch (Refusal refusal) {
      throw new UsageException(failed("find " + uri, refusal), refusal);
    } catch (IOException e) {
      if (!Files.exists(lastAnswer)) {
        throw new IOException(failed("find " + uri, e), e);
      }
      say.accept(failed("find " + uri, e) + " Going on with the version that it was last time.");
      return Json.read(lastAnswer, Version.class);
    }
    if (version.files().isEmpty()) {
      throw new UsageException(uri + " was not registered by yall. Download it; name its folder.");
    }
    try (Draft draft = new Draft(Files.createDirectories(cache))) {
      Json.write(draft.folder().resolve(lastAnswer.getFileName()), version);
      draft.publish();
    }
    return version;
  }

  /** The version's folder in the cache, after downloading it if it is not there. */
  public Path fetch(Version version, Path cache, Consumer<String> say) throws IOException {
    Path folder = cache.resolve(Sha256.of(Json.pretty(version.files())));
    if (Files.exists(folder)) {
      return folder;
    }
    say.accept("Downloading " + version.uri() + ".");
    try (Draft draft = new Draft(folder)) {
      for (Map.Entry<String, String> file : version.files().entrySet()) {
        Path copy = draft.folder().resolve(file.getKey());
        transfers.save(version.source(), file.getKey(), copy);
        if (!Sha256.of(copy).equals(file.getValue())) {
          throw new InputException(
              "%s of %s has changed on the server since it was registered."
                  .formatted(file.getKey(), version.uri()));
        }
      }
      draft.publish();
    } catch (IOException e) {
      throw new IOException(failed("download " + version.uri(), e), e);
    }
    return folder;
  }

  private JsonNode lookUp(String uri) throws IOException {
    Matcher parts = URI.matcher(uri);
    if (!parts.matches()) {
      throw new UsageException(
          uri + " is not models:/NAME@ALIAS, models:/NAME/VERSION or models:/NAME/latest.");
    }
    String name = parts.group(1);
    // The server takes "latest" as an alias.
    String alias = "latest".equals(parts.group(3)) ? "latest" : parts.group(2);
    JsonNode answer =
        alias != null
            ? rest.get("registered-models/alias", Map.of("name", name, "alias", alias))
            : rest.get("model-versions/get", Map.of("name", name, "version", parts.group(3)));
    return answer.path("model_version");
  }

  private Optional<Version> versionFrom(String runId, String name) throws IOException {
    return rest.get("model-versions/search", "filter", "run_id = '" + runId + "'")
        .path("model_versions")
        .valueStream()
        .map(Version::of)
        .filter(version -> version.name().equals(name))
        .findFirst();
  }

  /** Returns the artifact URI of the model's folder. */
  private String upload(String runId, RunView view, TrainedModel model, Map<String, String> texts)
      throws IOException {
    String artifacts = rest.get("runs/get", "run_id", runId).at("/run/info/artifact_uri").asText();
    String source = artifacts + "/" + TrainedModel.FOLDER;
    for (Map.Entry<String, String> entry : model.files().entrySet()) {
      Path file = view.output(model.task(), TrainedModel.FOLDER + "/" + entry.getKey());
      if (!Files.exists(file) || !Sha256.of(file).equals(entry.getValue())) {
        throw new InputException(file + " is gone or has changed. Run the experiment again.");
      }
      transfers.upload(source, entry.getKey(), Rest.Body.of(file));
    }
    for (Map.Entry<String, String> text : texts.entrySet()) {
      rest.upload(source, text.getKey(), Rest.Body.of(text.getValue()));
    }
    return source;
  }

  private Version create(String name, String runId, String source, String card, TrainedModel model)
      throws IOException {
    try {
      rest.post("registered-models/create", Map.of("name", name));
    } catch (Refusal refusal) {
      if (!refusal.isTaken()) {
        throw refusal;
      }
    }
    Map<String, String> tags = new TreeMap<>();
    tags.put("yall.run", model.run().id());
    tags.put("yall.task", model.task().name());
    tags.put(SAMPLE_TAG, String.valueOf(model.sawOnlyTheSample()));
    model.files().forEach((file, digest) -> tags.put(DIGEST_TAG + file, digest));
    List<Pair> pairs =
        tags.entrySet().stream().map(e -> new Pair(e.getKey(), e.getValue())).toList();
    Map<String, Object> version =
        Map.of("name", name, "source", source, "run_id", runId, "description", card, "tags", pairs);
    return Version.of(rest.post("model-versions/create", version).path("model_version"));
  }

  private String failed(String aim, IOException cause) {
    return "Cannot %s in MLflow at %s: %s.".formatted(aim, server.uri(), cause.getMessage());
  }
}
