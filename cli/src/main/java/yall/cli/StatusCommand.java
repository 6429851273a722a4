package yall.cli;

import java.io.IOException;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import yall.cli.cluster.Result;
import yall.cli.cluster.States;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.compile.Dag;

/** {@code yall status}: one workflow's tasks and results, or all the workflows. */
@Command(
    name = "status",
    description = "Show a submitted run's tasks and results, or list the submitted runs.",
    footer = {"%nExample:", "  yall status sample-x7k2p"})
final class StatusCommand extends ClusterCommand {
  @Parameters(paramLabel = "RUN", arity = "0..1", description = "The id that submit printed.")
  private @Nullable String run;

  @Override
  int call(Argo argo) throws IOException {
    if (run == null) {
      argo.list(Dag.LABEL).stream()
          .sorted(Comparator.comparing(Workflow::created))
          .forEach(StatusCommand::printHeading);
      return 0;
    }
    Workflow workflow = argo.get(run);
    printHeading(workflow);
    States.byTask(workflow).forEach((task, state) -> System.out.println(task + ": " + state));
    if (workflow.pods().isEmpty()) {
      System.out.println(States.remedy(workflow));
    }
    Result.of(workflow).ifPresent(result -> System.out.print("\n" + result.text(namespace)));
    return 0;
  }

  private static void printHeading(Workflow workflow) {
    System.out.printf("%s  %-9s  %s%n", workflow.created(), States.of(workflow), workflow.name());
  }
}
