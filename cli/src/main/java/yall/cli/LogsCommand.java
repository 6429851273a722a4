package yall.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.cli.cluster.States;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.Workflow;
import yall.step.UsageException;

/** {@code yall logs}: what a workflow's tasks have printed, one attempt after another. */
@Command(
    name = "logs",
    description = "Print the logs of a submitted run's tasks, or of one.",
    footer = {"%nExample:", "  yall logs sample-x7k2p finetune-twitter-seed-1 --follow"})
final class LogsCommand extends ClusterCommand {
  @Parameters(index = "0", paramLabel = "RUN", description = "The id that submit printed.")
  private String run;

  @Parameters(index = "1", arity = "0..1", paramLabel = "TASK", description = "As status names it.")
  private @Nullable String task;

  @Option(
      names = {"-f", "--follow"},
      description = "Go on until the pods that are running now have ended.")
  private boolean follow;

  @Override
  int call(Argo argo) throws IOException {
    Workflow workflow = argo.get(run);
    List<Workflow.Pod> pods =
        workflow.pods().stream().filter(pod -> task == null || pod.task().equals(task)).toList();
    if (task != null && pods.isEmpty()) {
      throw new UsageException(
          "Run %s has not started a task %s. It has: %s."
              .formatted(run, task, String.join(", ", States.latest(workflow).keySet())));
    }
    for (Workflow.Pod pod : pods) {
      if (pod.phase() != Workflow.Phase.PENDING) {
        argo.log(run, pod.name(), follow && !pod.phase().ended(), LogsCommand::print);
      }
    }
    return 0;
  }

  /** Argo's executor writes lines of its own into the container's log. */
  private static void print(String line) {
    if (!line.matches("time=.* argo=true\\b.*|Error: exit status \\d+")) {
      System.out.println(line);
    }
  }
}
