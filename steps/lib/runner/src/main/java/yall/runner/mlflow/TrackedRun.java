package yall.runner.mlflow;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Task;

/**
 * What one MLflow run should hold now. As the record grows, things are added and tags may change;
 * nothing is taken away.
 */
record TrackedRun(
    String name,
    long started,
    State state,
    Map<String, String> params,
    Map<String, String> tags,
    List<Metric> metrics,
    List<Dataset> datasets,
    List<Artifact> artifacts) {

  /** The same in every replay of a record, and different for every other run. */
  String identity() {
    return tags.getOrDefault(Layout.IDENTITY, "");
  }

  /** By MLflow's names. */
  enum Status {
    SCHEDULED,
    RUNNING,
    FINISHED,
    FAILED,
    KILLED
  }

  record State(Status status, @Nullable Long ended) {
    static final State RUNNING = new State(Status.RUNNING, null);
  }

  /** A table that was read as {@code train}, {@code dev} or {@code test}. */
  record Dataset(String name, String sha256, String context) {}

  /** A file at a path among the run's artifacts. */
  sealed interface Artifact {
    String path();
  }

  record OutputFile(String path, Task task, String file) implements Artifact {}

  record JsonDocument(String path, Object content) implements Artifact {}
}
