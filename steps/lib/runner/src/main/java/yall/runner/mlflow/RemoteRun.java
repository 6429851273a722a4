package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.HashMap;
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
import yall.runner.record.Ending;
import yall.runner.record.Journal.Metric;
import yall.runner.record.ReplacedException;
import yall.runner.record.RunView;
import yall.step.Json;

/**
 * One run on the server, and what the server is known to hold of it. Sending a thing again is
 * harmless: MLflow keeps one copy of an equal param, metric point or dataset.
 */
final class RemoteRun {
  /** On a parent, once all of a run is logged: the time of the run's ending. */
  private static final String COMPLETE = "yall.complete";

  // MLflow's limits.
  private static final int PAIRS_PER_BATCH = 100;
  private static final int METRICS_PER_BATCH = 1000;
  private static final int KEY_LENGTH = 250;
  private static final int DIGEST_LENGTH = 36;
  private static final Pattern NOT_IN_KEYS = Pattern.compile("[^\\p{L}\\p{N}_ .:-]");

  private final Rest rest;
  private final String id;
  private final String artifactRoot;

  private State state;
  private final Set<Pair> params = new HashSet<>();
  private final Map<String, String> tags = new HashMap<>();
  private final Map<String, Long> lastSteps = new HashMap<>();
  private final Set<Dataset> datasets = new HashSet<>();
  private final Set<Artifact> artifacts = new HashSet<>();

  record Pair(String key, String value) {}

  record Point(String key, long step, double value, long timestamp) {}

  record Update(String runId, Status status, @Nullable Long endTime) {}

  /** A run as the server describes it. */
  RemoteRun(Rest rest, JsonNode run) {
    this.rest = rest;
    this.id = run.at("/info/run_id").asText();
    this.artifactRoot = run.at("/info/artifact_uri").asText();
    JsonNode ended = run.at("/info/end_time");
    this.state =
        new State(
            Status.valueOf(run.at("/info/status").asText()),
            ended.isMissingNode() ? null : ended.asLong());
    for (JsonNode param : run.at("/data/params")) {
      params.add(new Pair(param.path("key").asText(), param.path("value").asText()));
    }
    for (JsonNode tag : run.at("/data/tags")) {
      tags.put(tag.path("key").asText(), tag.path("value").asText());
    }
    for (JsonNode latest : run.at("/data/metrics")) {
      lastSteps.put(latest.path("key").asText(), latest.path("step").asLong());
    }
  }

  /** The runs with this tag. {@code stages} is {@code ACTIVE_ONLY}, or {@code ALL}. */
  static List<JsonNode> search(
      Rest rest, List<String> experiments, String tag, String value, String stages)
      throws IOException {
    String filter = "tags.`" + tag + "` = '" + value + "'";
    Object query = Map.of("experiment_ids", experiments, "filter", filter, "run_view_type", stages);
    return rest.post("runs/search", query).path("runs").valueStream().toList();
  }

  /** The one call that cannot be repeated, so the caller looks for the run first. */
  static RemoteRun create(Rest rest, String experiment, TrackedRun run) throws IOException {
    Map<String, Object> create =
        Map.of(
            "experiment_id", experiment,
            "run_name", run.name(),
            "start_time", run.started(),
            "tags", pairs(run.tags()));
    return new RemoteRun(rest, rest.post("runs/create", create).path("run"));
  }

  String id() {
    return id;
  }

  String identity() {
    return tags.getOrDefault(Layout.IDENTITY, "");
  }

  boolean isComplete(Ending ending) {
    return Long.toString(ending.time()).equals(tags.get(COMPLETE));
  }

  /** Marks a parent whose run is all there, and drops the errors that a retry has overcome. */
  void complete(TrackedRun run, Ending ending) throws IOException {
    for (String tag : List.copyOf(tags.keySet())) {
      if (tag.startsWith(Layout.ERROR) && !run.tags().containsKey(tag)) {
        rest.post("runs/delete-tag", Map.of("run_id", id, "key", tag));
        tags.remove(tag);
      }
    }
    tag(Map.of(COMPLETE, Long.toString(ending.time())));
  }

  /** Sends what places the run in the table: its tags, among them its parent, and its status. */
  void describe(TrackedRun run) throws IOException {
    tag(run.tags());
    if (!run.state().equals(state)) {
      rest.post("runs/update", new Update(id, run.state().status(), run.state().ended()));
      state = run.state();
    }
  }

  /** Sends the rest. */
  void fill(TrackedRun run, RunView view) throws IOException {
    sendNew(pairs(run.params()), params, PAIRS_PER_BATCH, batch -> log("params", batch));
    plot(run.metrics());
    sendNew(run.datasets(), datasets, PAIRS_PER_BATCH, this::logDatasets);
    sendNew(run.artifacts(), artifacts, 1, one -> upload(one.get(0), view));
  }

  private void tag(Map<String, String> wanted) throws IOException {
    List<Pair> changed =
        pairs(wanted).stream().filter(tag -> !tag.value().equals(tags.get(tag.key()))).toList();
    inBatches(
        changed,
        PAIRS_PER_BATCH,
        batch -> {
          log("tags", batch);
          batch.forEach(tag -> tags.put(tag.key(), tag.value()));
        });
  }

  /**
   * A curve only grows at its end. A retried task reports its steps again, with other times and
   * speeds, and MLflow would keep both points, so a step that the server has reached is passed
   * over.
   */
  private void plot(List<Metric> metrics) throws IOException {
    List<Point> unsent =
        metrics.stream()
            .map(m -> new Point(key(m.name()), m.step(), m.value(), m.time()))
            .filter(point -> point.step() > lastSteps.getOrDefault(point.key(), Long.MIN_VALUE))
            .toList();
    inBatches(
        unsent,
        METRICS_PER_BATCH,
        batch -> {
          log("metrics", batch);
          batch.forEach(point -> lastSteps.merge(point.key(), point.step(), Math::max));
        });
  }

  private interface Sender<T> {
    void send(List<T> batch) throws IOException;
  }

  private static <T> void sendNew(Collection<T> wanted, Set<T> sent, int size, Sender<T> sender)
      throws IOException {
    inBatches(
        wanted.stream().filter(item -> !sent.contains(item)).toList(),
        size,
        batch -> {
          sender.send(batch);
          sent.addAll(batch);
        });
  }

  private static <T> void inBatches(List<T> all, int size, Sender<T> sender) throws IOException {
    for (int from = 0; from < all.size(); from += size) {
      sender.send(all.subList(from, Math.min(from + size, all.size())));
    }
  }

  private void log(String kind, List<?> entries) throws IOException {
    rest.post("runs/log-batch", Map.of("run_id", id, kind, entries));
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
    Rest.Body content;
    try {
      content =
          artifact instanceof OutputFile output
              ? Rest.Body.of(view.output(output.task(), output.file()))
              : Rest.Body.of(Json.pretty(((JsonDocument) artifact).content()));
    } catch (NoSuchFileException | ReplacedException gone) {
      return; // Outputs may be deleted, and the rest of an old run is still worth having.
    }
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
