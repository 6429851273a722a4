package yall.cli.cluster.argo;

import yall.step.UsageException;

/** The user has named no cluster, so none was contacted. */
public final class NoCluster extends UsageException {
  public static final String REMEDY =
      "Set up kubectl (`make cluster` makes a cluster in Docker), or set ARGO_SERVER and ARGO_TOKEN.";

  NoCluster() {
    super("No cluster is configured. " + REMEDY);
  }
}
