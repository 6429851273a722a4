package yall.runner.mlflow;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import yall.runner.record.Ending;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.RunView;
import yall.runner.record.Task;

/** A run's record at one moment, with the journals by task name. */
record Snapshot(Run run, Map<String, Journal> journals, @Nullable Ending ending) {

  static Snapshot of(RunView view) throws IOException {
    // The ending is read first, so that the journals beside an ending are the final ones.
    Ending ending = view.ending().orElse(null);
    Map<String, Journal> journals = new HashMap<>();
    for (Task task : view.run().tasks()) {
      view.journal(task).ifPresent(journal -> journals.put(task.name(), journal));
    }
    return new Snapshot(view.run(), journals, ending);
  }

  List<Task> tasks(String step) {
    return run.tasks().stream().filter(task -> task.step().equals(step)).toList();
  }

  Optional<Journal> journal(Task task) {
    return Optional.ofNullable(journals.get(task.name()));
  }

  /** The task's journal, if its output exists. */
  Optional<Journal> done(Task task) {
    return journal(task)
        .filter(j -> j.status() == Journal.Status.RAN || j.status() == Journal.Status.CACHED);
  }
}
