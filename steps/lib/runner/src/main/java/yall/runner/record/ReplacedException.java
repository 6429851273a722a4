package yall.runner.record;

import java.io.IOException;

/** A later run has stored other bytes under a finished task's key, as {@code --force} can. */
public final class ReplacedException extends IOException {
  private static final long serialVersionUID = 1;

  public ReplacedException(Run run, Task task) {
    super(
        "Another run has replaced the output of %s in run %s with other bytes. Run the experiment again."
            .formatted(task.name(), run.id()));
  }
}
