package yall.cli.cluster.compile;

import yall.cli.experiment.Resources;
import yall.runner.record.Task;

/**
 * A container's limits. docs/cluster.md has the measurements behind the defaults.
 *
 * @param cpu cores, of which half are requested
 * @param memory all of which is requested
 */
record Size(String cpu, String memory) {

  static Size usual(String step) {
    return switch (step) {
      case "finetune" -> new Size("2", "16Gi");
      case "evaluate" -> new Size("2", "6Gi");
      case "fetch", "report" -> new Size("1", "1Gi");
      default -> new Size("1", "2Gi");
    };
  }

  /** A task gets a core for each thread that it asks for, unless the resources say otherwise. */
  static Size of(Task task, Resources resources) {
    Size usual = usual(task.step());
    String threads = task.options().getOrDefault("threads", "0");
    return new Size(
        resources.cpu().getOrDefault(task.step(), threads.equals("0") ? usual.cpu : threads),
        resources.memory().getOrDefault(task.step(), usual.memory));
  }
}
