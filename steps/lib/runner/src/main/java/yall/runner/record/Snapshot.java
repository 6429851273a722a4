package yall.runner.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import yall.runner.store.Format;
import yall.step.InputException;
import yall.step.Json;

/**
 * A run's whole record at one moment: MLflow's record.json. Journals and images are by task name.
 */
public record Snapshot(
    Run run,
    Map<String, Journal> journals,
    @Nullable Ending ending,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Image> images) {

  public Snapshot {
    images = Objects.requireNonNullElse(images, Map.of()); // A local run's document has none.
  }

  public Snapshot(Run run, Map<String, Journal> journals, @Nullable Ending ending) {
    this(run, journals, ending, Map.of());
  }

  public static Snapshot of(RunView view) throws IOException {
    // The ending is read first, so that the journals beside an ending are the final ones.
    Ending ending = view.ending().orElse(null);
    Map<String, Journal> journals = new HashMap<>();
    for (Task task : view.run().tasks()) {
      view.journal(task).ifPresent(journal -> journals.put(task.name(), journal));
    }
    return new Snapshot(view.run(), journals, ending, ending == null ? Map.of() : view.images());
  }

  /** Reads a record from elsewhere, which {@code what} names in an error. */
  public static Snapshot parse(JsonNode document, String what) {
    Format.check(document.path("run"), what);
    String malformed = what + " is not a run record as yall writes it.";
    if (!document.at("/run/tasks").isArray() || !document.path("journals").isObject()) {
      throw new InputException(malformed);
    }
    Snapshot record;
    try {
      record = Json.MAPPER.treeToValue(document, Snapshot.class);
    } catch (JsonProcessingException e) {
      throw new InputException(malformed, e);
    }
    // Task names become file names.
    if (record.run().tasks().stream().anyMatch(task -> task.name().contains("/"))) {
      throw new InputException(what + " has a task with '/' in its name.");
    }
    return record;
  }

  /** With only the last point of each metric, so that its size does not grow with training. */
  public Snapshot withoutCurves() {
    Map<String, Journal> shorter = new HashMap<>();
    journals.forEach((task, journal) -> shorter.put(task, journal.withoutCurves()));
    return new Snapshot(run, shorter, ending, images);
  }

  public List<Task> tasks(String step) {
    return run.tasks().stream().filter(task -> task.step().equals(step)).toList();
  }

  public Optional<Journal> journal(Task task) {
    return Optional.ofNullable(journals.get(task.name()));
  }

  /** The task's journal, if its output exists. */
  public Optional<Journal> done(Task task) {
    return journal(task).filter(Journal::done);
  }
}
