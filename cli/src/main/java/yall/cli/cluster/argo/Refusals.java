package yall.cli.cluster.argo;

import java.io.IOException;
import yall.step.UsageException;

/** What either server's HTTP statuses mean for the user. */
final class Refusals {
  private Refusals() {}

  /** Throws if asking again would not help, and otherwise returns what to throw. */
  static IOException of(String server, int status, String reason) {
    String remedy =
        switch (status) {
          case 401 -> "Check your kubeconfig's credentials, or ARGO_TOKEN for Argo Server.";
          case 403 -> "You need the Role yall-submitter there; see docs/cluster.md.";
          case 400, 404, 422 -> "Check the name and --namespace, and that `make deploy` has run.";
          default -> "";
        };
    String message = "%s answered %d: %s. %s".formatted(server, status, reason, remedy).strip();
    if (!remedy.isEmpty()) {
      throw new UsageException(message);
    }
    return new IOException(message);
  }
}
