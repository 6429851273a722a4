package yall.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import yall.cli.cluster.argo.Argo;

/** A command that talks to Argo. */
abstract class ClusterCommand extends NamespaceOption implements Callable<Integer> {

  /** Returns the exit status. */
  abstract int call(Argo argo) throws IOException;

  @Override
  public Integer call() throws IOException {
    try (Argo argo = Argo.connect(namespace, System.getenv())) {
      return call(argo);
    }
  }
}
