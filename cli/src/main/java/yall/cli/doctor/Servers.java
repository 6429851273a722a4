package yall.cli.doctor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.NoCluster;
import yall.cli.cluster.compile.Dag;
import yall.runner.mlflow.Ping;
import yall.step.UsageException;

/** The checks that ask a server. Each asks only one that the user has named. */
public record Servers(Path root, Map<String, String> environment) {

  public Finding mlflow() {
    String start = "export MLFLOW_TRACKING_URI=$('" + root.resolve("mlflow/server") + "' start)";
    try {
      return Ping.server(environment)
          .map(uri -> Finding.ok("MLflow", uri))
          .orElse(
              Finding.note(
                  "MLflow",
                  "MLFLOW_TRACKING_URI is not set, so runs are recorded only in the store",
                  "For a local server: " + start));
    } catch (IOException | UsageException e) {
      return Finding.problem(
          "MLflow",
          String.valueOf(e.getMessage()),
          "Check MLFLOW_TRACKING_URI and that server, or use a local one: " + start);
    }
  }

  public Finding cluster(String namespace) {
    try (Argo argo = Argo.connect(namespace, environment)) {
      return Finding.ok(
          "cluster",
          "Argo has %d of yall's workflows in the namespace %s"
              .formatted(argo.list(Dag.LABEL).size(), namespace));
    } catch (NoCluster e) {
      return Finding.note(
          "cluster", "none is configured; only `yall submit` needs one", NoCluster.REMEDY);
    } catch (IOException | UsageException e) {
      return Finding.problem(
          "cluster",
          String.valueOf(e.getMessage()),
          "Check ARGO_SERVER if it is set, and else `kubectl get workflows`.");
    } catch (RuntimeException e) {
      // The parser's own message could quote a token.
      return Finding.problem(
          "cluster", "the kubeconfig cannot be used", "Check it with `kubectl config view`.");
    }
  }
}
