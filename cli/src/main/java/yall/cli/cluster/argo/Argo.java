package yall.cli.cluster.argo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import yall.step.UsageException;

/**
 * The workflows of one namespace. A request that will be refused again throws a {@link
 * UsageException}, and one that may work later an {@link IOException}.
 */
public interface Argo extends Closeable {

  /** Through Argo Server if {@code ARGO_SERVER} names one, and else with the user's kubeconfig. */
  static Argo connect(String namespace, Map<String, String> environment) throws IOException {
    if (!namespace.matches("[a-z0-9][a-z0-9-]*")) {
      throw new UsageException("'" + namespace + "' is not the name of a namespace.");
    }
    return environment.getOrDefault("ARGO_SERVER", "").isBlank()
        ? new KubernetesApi(namespace)
        : new ArgoServer(namespace, environment);
  }

  Workflow create(JsonNode workflow) throws IOException;

  Workflow get(String name) throws IOException;

  /** Those with this label, without their pods if that is quicker. */
  List<Workflow> list(String label) throws IOException;

  /** Ends the running tasks, then lets the exit handler run. */
  void stop(String name) throws IOException;

  /** Gives the lines of a pod's main container; with {@code follow}, until that ends. */
  void log(String workflow, String pod, boolean follow, Consumer<String> lines) throws IOException;

  /** Copies a file into a running pod's main container. */
  void copy(Path file, String pod, String destination) throws IOException;

  /** Whether it is certain that no node offers this resource. Not every user may read nodes. */
  boolean lacks(String resource);
}
