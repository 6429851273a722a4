package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import yall.runner.mlflow.TrackedRun.Artifact;
import yall.runner.mlflow.TrackedRun.Dataset;
import yall.runner.mlflow.TrackedRun.JsonDocument;
import yall.runner.mlflow.TrackedRun.OutputFile;
import yall.runner.mlflow.TrackedRun.State;
import yall.runner.mlflow.TrackedRun.Status;
import yall.runner.record.Journal.Metric;
import yall.runner.record.RunView;
import yall.step.Json;

/**
 * One run on the server, and what this process has sent to it. Sending a thing again is harmless:
 * MLflow keeps one copy of an equal param, metric point or dataset.
 */
final class RemoteRun {
  private static final String IDENTITY = "yall.identity";

  // MLflow's limits.
  private static final int PAIRS_PER_BATCH = 100;
  private static final int METRICS_PER_BATCH = 1000;
  private static final int KEY_LENGTH = 250;
  private static final int DIGEST_LENGTH = 36;
  private static final Pattern NOT_IN_KEYS = Pattern.compile("[^\\p{L}\\p{N}_ .:-]");

  private final Rest rest;
  private final String id;
  private final String artifactRoot;

  private State state = State.RUNNING;
  private final Set<Pair> params = new HashSet<>();
  private final Set<Pair> tags = new HashSet<>();
  private final Set<Metric> metrics = new HashSet<>();
  private final Set<Dataset> datasets = new HashSet<>();
  private final Set<Artifact> artifacts = new HashSet<>();

  record Pair(String key, String value) {}

  record Point(String key, long step, double value, long timestamp) {}

  record Update(String runId, Status status, @Nullable Long endTime) {}

  private RemoteRun(Rest rest, JsonNode info) {
    this.rest = rest;
    this.id = info.path("run_id").asText();
    this.artifactRoot = info.path("artifact_uri").asText();
  }

  /** Creating a run is the one call that cannot be repeated, so its tag is looked up first. */
  static RemoteRun open(Rest rest, String experiment, TrackedRun run) throws IOException {
    String filter = "tags.`" + IDENTITY + "` = '" + run.identity() + "'";
    JsonNode found =
        rest.post("runs/search", Map.of("experiment_ids", List.of(experiment), "filter", filter))
            .at("/runs/0/info");
    if (found.isObject()) {
      return new RemoteRun(rest, found);
    }
    Map<String, Object> create =
        Map.of(
            "experiment_id", experiment,
            "run_name", run.name(),
            "start_time", run.started(),
            "tags", List.of(new Pair(IDENTITY, run.identity())));
    return new RemoteRun(rest, rest.post("runs/create", create).at("/run/info"));
  }

  String id() {
    return id;
  }

  /** Sends what places the run in the table: its tags, among them its parent, and its status. */
  void describe(TrackedRun run) throws IOException {
    List<Pair> wanted = pairs(run.tags());
    tags.retainAll(wanted); // A tag may return to an earlier value.
    sendNew(wanted, tags, PAIRS_PER_BATCH, batch -> log("tags", batch));
    if (!run.state().equals(state)) {
      rest.post("runs/update", new Update(id, run.state().status(), run.state().ended()));
      state = run.state();
    }
  }

  /** Sends the rest. */
  void fill(TrackedRun run, RunView view) throws IOException {
    sendNew(pairs(run.params()), params, PAIRS_PER_BATCH, batch -> log("params", batch));
    sendNew(run.metrics(), metrics, METRICS_PER_BATCH, this::logMetrics);
    sendNew(run.datasets(), datasets, PAIRS_PER_BATCH, this::logDatasets);
    sendNew(run.artifacts(), artifacts, 1, one -> upload(one.get(0), view));
  }

  private interface Sender<T> {
    void send(List<T> batch) throws IOException;
  }

  private static <T> void sendNew(Collection<T> wanted, Set<T> sent, int size, Sender<T> sender)
      throws IOException {
    List<T> unsent = wanted.stream().filter(item -> !sent.contains(item)).toList();
    for (int from = 0; from < unsent.size(); from += size) {
      List<T> batch = unsent.subList(from, Math.min(from + size, unsent.size()));
      sender.send(batch);
      sent.addAll(batch);
    }
  }

  private void log(String kind, List<?> entries) throws IOException {
    rest.post("runs/log-batch", Map.of("run_id", id, kind, entries));
  }

  private void logMetrics(List<Metric> batch) throws IOException {
    log(
        "metrics",
        batch.stream().map(m -> new Point(key(m.name()), m.step(), m.value(), m.time())).toList());
  }

  private void logDatasets(List<Dataset> batch) throws IOException {
    List<?> inputs = batch.stream().map(RemoteRun::input).toList();
    rest.post("runs/log-inputs", Map.of("run_id", id, "datasets", inputs));
  }

  private static Map<String, Object> input(Dataset dataset) {
    return Map.of(
        "tags",
        List.of(new Pair("mlflow.data.context", dataset.context())),
        "dataset",
        Map.of(
            "name", dataset.name(),
            "digest", cut(dataset.sha256(), DIGEST_LENGTH),
            "source_type", "yall",
            "source", Json.MAPPER.createObjectNode().put("sha256", dataset.sha256()).toString()));
  }

  private void upload(Artifact artifact, RunView view) throws IOException {
    BodyPublisher content =
        artifact instanceof OutputFile output
            ? BodyPublishers.ofFile(view.output(output.task(), output.file()))
            : BodyPublishers.ofString(Json.pretty(((JsonDocument) artifact).content()));
    rest.upload(artifactRoot, artifact.path(), content);
  }

  private static List<Pair> pairs(Map<String, String> map) {
    return map.entrySet().stream().map(e -> new Pair(key(e.getKey()), e.getValue())).toList();
  }

  private static String key(String name) {
    return cut(NOT_IN_KEYS.matcher(name.replace("+", "_and_")).replaceAll("_"), KEY_LENGTH);
  }

  private static String cut(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }
}
