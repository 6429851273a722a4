package yall.runner.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** One run's record as it stands now. Safe to read from any thread while tasks are writing. */
public interface RunView {

  Run run();

  Optional<Journal> journal(Task task) throws IOException;

  Optional<Ending> ending() throws IOException;

  /** The image of each task that ran in a container, by the task's name, once the run has ended. */
  default Map<String, Image> images() throws IOException {
    return Map.of();
  }

  /** A local path to one of the files of a finished task's output. */
  Path output(Task task, String file) throws IOException;
}
