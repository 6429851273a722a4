package yall.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;
import yall.cli.cluster.argo.Argo;

/** A command that talks to Argo. */
abstract class ClusterCommand extends HelpOption implements Callable<Integer> {
  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAME",
      defaultValue = "${env:YALL_NAMESPACE:-yall}",
      description = "The workflows' namespace (default: $$YALL_NAMESPACE, or yall).")
  String namespace;

  /** Returns the exit status. */
  abstract int call(Argo argo) throws IOException;

  @Override
  public Integer call() throws IOException {
    try (Argo argo = Argo.connect(namespace, System.getenv())) {
      return call(argo);
    }
  }
}
