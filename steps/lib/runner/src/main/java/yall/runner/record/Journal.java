package yall.runner.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one task did in one run. Only that task writes it. A task that found its output stored has
 * the facts and metrics of the task that made the output.
 *
 * @param key where the output is in the store
 * @param code the digest of the step's jars
 * @param started milliseconds since 1970
 * @param inputs the digest of each of {@link Task#inputs()}, in that order
 * @param outputs the digest of each output file, by its path in the output folder
 * @param metrics in the order reported; the list only grows
 */
public record Journal(
    Status status,
    String key,
    String code,
    long started,
    @Nullable Long finished,
    List<String> inputs,
    Map<String, String> outputs,
    Map<String, String> facts,
    List<Metric> metrics,
    @Nullable String error) {

  /** Whether the task's output exists. */
  public boolean done() {
    return status == Status.RAN || status == Status.CACHED;
  }

  Journal withoutCurves() {
    Map<String, Metric> last = new LinkedHashMap<>();
    metrics.forEach(metric -> last.put(metric.name(), metric));
    List<Metric> ends = List.copyOf(last.values());
    return new Journal(status, key, code, started, finished, inputs, outputs, facts, ends, error);
  }

  /** A task that has not started has no journal. */
  public enum Status {
    RUNNING,
    RAN,
    CACHED,
    FAILED
  }

  /** One reported value, with its time in milliseconds since 1970. */
  public record Metric(String name, long step, double value, long time) {}
}
