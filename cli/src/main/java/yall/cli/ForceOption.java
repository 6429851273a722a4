package yall.cli;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Option;
import yall.cli.experiment.Nearest;
import yall.runner.record.Task;
import yall.step.UsageException;

/** {@code --force}, for the commands that would otherwise reuse stored output. */
final class ForceOption {
  @Option(
      names = "--force",
      paramLabel = "STEP",
      split = ",",
      description = "Run this step's tasks even if they are stored.")
  private Set<String> steps = new TreeSet<>();

  /** The forced steps, each of which one of these tasks must use. */
  Set<String> steps(List<Task> tasks) {
    List<String> used = tasks.stream().map(Task::step).distinct().toList();
    for (String step : steps) {
      if (!used.contains(step)) {
        throw new UsageException(
            "--force %s names no step of this experiment. %s"
                .formatted(step, Nearest.hint(step, used)));
      }
    }
    return steps;
  }
}
