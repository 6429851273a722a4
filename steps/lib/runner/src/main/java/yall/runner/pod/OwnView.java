package yall.runner.pod;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import yall.runner.record.Ending;
import yall.runner.record.Image;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.RunView;
import yall.runner.record.Task;

/**
 * A record in which, until the run ends, only one task has started. Two pods that replayed the
 * whole record at once could each create the same MLflow run.
 */
record OwnView(RunView record, Task own) implements RunView {

  @Override
  public Run run() {
    return record.run();
  }

  @Override
  public Optional<Journal> journal(Task task) throws IOException {
    return task.equals(own) || ending().isPresent() ? record.journal(task) : Optional.empty();
  }

  @Override
  public Optional<Ending> ending() throws IOException {
    return record.ending();
  }

  @Override
  public Map<String, Image> images() throws IOException {
    return record.images();
  }

  @Override
  public Path output(Task task, String file) throws IOException {
    return record.output(task, file);
  }
}
