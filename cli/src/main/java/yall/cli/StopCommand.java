package yall.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import yall.cli.cluster.argo.Argo;

/** {@code yall stop}: Argo's stop, which unlike its terminate lets the exit handler run. */
@Command(
    name = "stop",
    description = "Stop a submitted run, and close its MLflow runs. Finished tasks stay stored.",
    footer = {"%nExample:", "  yall stop sample-x7k2p"})
final class StopCommand extends ClusterCommand {
  @Parameters(paramLabel = "RUN", description = "The id that submit printed.")
  private String run;

  @Override
  int call(Argo argo) throws IOException {
    if (argo.get(run).phase().ended()) {
      System.err.println(run + " has already ended.");
    } else {
      argo.stop(run);
      System.err.println(run + " is stopping.");
    }
    return 0;
  }
}
