package yall.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import yall.runner.record.Input;
import yall.runner.record.Task;
import yall.runner.store.Store;

/**
 * What a store has for one task of a run that has not started.
 *
 * @param key null until every task that it reads from is stored
 * @param inputs the digests that are already known, by {@link Input#location()}
 */
public record Forecast(Task task, State state, @Nullable String key, Map<String, String> inputs) {

  /** {@code UNKNOWN} means that the key depends on an output that is still to be made. */
  public enum State {
    STORED,
    FORCED,
    DAMAGED,
    ABSENT,
    UNKNOWN
  }

  /** Looks up each task as {@link TaskRunner} would, and writes nothing. */
  public static List<Forecast> of(
      List<Task> tasks, Sources sources, Set<String> forced, Store store, Steps steps)
      throws IOException {
    Map<String, Map<String, String>> outputs = new HashMap<>();
    List<Forecast> forecasts = new ArrayList<>();
    for (Task task : tasks) {
      List<Key.Part> parts = new ArrayList<>();
      Map<String, String> known = new HashMap<>();
      for (Input input : task.inputs()) {
        if (input.task() == null || outputs.containsKey(input.task())) {
          Key.Part part = TaskInputs.part(input, sources, outputs::get);
          parts.add(part);
          known.put(input.location(), part.digest());
        }
      }
      String key =
          parts.size() < task.inputs().size()
              ? null
              : Key.of(steps.named(task.step()), task, parts).digest();
      State state;
      if (forced.contains(task.step())) {
        state = State.FORCED;
      } else if (key == null) {
        state = State.UNKNOWN;
      } else {
        String folder = Manifest.folder(task, key);
        Optional<Manifest> manifest = Manifest.read(store, folder);
        if (manifest.isPresent() && store.holds(folder, manifest.get().files())) {
          outputs.put(task.name(), manifest.get().files());
          state = State.STORED;
        } else {
          state = manifest.isPresent() ? State.DAMAGED : State.ABSENT;
        }
      }
      forecasts.add(new Forecast(task, state, key, known));
    }
    return forecasts;
  }
}
