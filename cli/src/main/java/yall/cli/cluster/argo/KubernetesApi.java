package yall.cli.cluster.argo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.GenericKubernetesResourceList;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.ContainerResource;
import io.fabric8.kubernetes.client.dsl.LogWatch;
import io.fabric8.kubernetes.client.dsl.NonNamespaceOperation;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import yall.runner.record.Image;
import yall.step.Json;

/** Argo's resources through Fabric8, with the user's kubeconfig or a pod's service account. */
public final class KubernetesApi implements Argo {
  private static final String MAIN = "main";
  private static final ResourceDefinitionContext WORKFLOWS =
      new ResourceDefinitionContext.Builder()
          .withGroup("argoproj.io")
          .withVersion("v1alpha1")
          .withKind("Workflow")
          .withPlural("workflows")
          .withNamespaced(true)
          .build();

  private final KubernetesClient client;

  KubernetesApi(String namespace) {
    Config config = Config.autoConfigure(null);
    // Fabric8 would go on to try the address that Kubernetes has inside a cluster.
    if (config.getCurrentContext() == null && System.getenv("KUBERNETES_SERVICE_HOST") == null) {
      throw new NoCluster();
    }
    client = connect(new ConfigBuilder(config).withNamespace(namespace));
  }

  /** In a pod, for that pod's namespace. */
  public KubernetesApi() {
    client = connect(new ConfigBuilder());
  }

  private static KubernetesClient connect(ConfigBuilder config) {
    return new KubernetesClientBuilder()
        .withConfig(config.withRequestRetryBackoffLimit(3).withRequestTimeout(30_000).build())
        .build();
  }

  @Override
  public Workflow create(JsonNode workflow) throws IOException {
    GenericKubernetesResource resource =
        client
            .getKubernetesSerialization()
            .unmarshal(workflow.toString(), GenericKubernetesResource.class);
    return read(call(() -> workflows().resource(resource).create()));
  }

  @Override
  public Workflow get(String name) throws IOException {
    GenericKubernetesResource found = call(() -> workflows().withName(name).get());
    if (found == null) {
      throw Refusals.of(server(), 404, client.getNamespace() + " has no workflow " + name);
    }
    return read(found);
  }

  @Override
  public List<Workflow> list(String label) throws IOException {
    List<Workflow> all = new ArrayList<>();
    for (var each : call(() -> workflows().withLabel(label).list().getItems())) {
      all.add(read(each));
    }
    return all;
  }

  @Override
  public void stop(String name) throws IOException {
    String patch = "{\"spec\": {\"shutdown\": \"Stop\"}}";
    call(() -> workflows().withName(name).patch(PatchContext.of(PatchType.JSON_MERGE), patch));
  }

  @Override
  public void log(String workflow, String pod, boolean follow, Consumer<String> lines)
      throws IOException {
    if (call(() -> client.pods().withName(pod).get()) == null) {
      return;
    }
    if (!follow) {
      call(() -> main(pod).getLog()).lines().forEach(lines);
      return;
    }
    try (LogWatch watch = call(() -> main(pod).watchLog())) {
      new BufferedReader(new InputStreamReader(watch.getOutput(), UTF_8)).lines().forEach(lines);
    }
  }

  @Override
  public void copy(Path file, String pod, String destination) throws IOException {
    try (InputStream content = Files.newInputStream(file)) {
      if (!call(() -> main(pod).file(destination).upload(content))) {
        throw new IOException("The upload of " + file + " to the pod " + pod + " was cut short.");
      }
    }
  }

  @Override
  public boolean lacks(String resource) {
    try {
      return client.nodes().list().getItems().stream()
          .map(node -> node.getStatus().getAllocatable().get(resource))
          .allMatch(amount -> amount == null || amount.getNumericalAmount().signum() == 0);
    } catch (KubernetesClientException notAllowed) {
      return false;
    }
  }

  /** The image of each of a workflow's pods that still exists, by the pod's name. */
  public Map<String, Image> images(String workflow) throws IOException {
    Map<String, Image> images = new TreeMap<>();
    var pods = client.pods().withLabel("workflows.argoproj.io/workflow", workflow);
    for (Pod pod : call(() -> pods.list().getItems())) {
      String digest =
          pod.getStatus().getContainerStatuses().stream()
              .filter(status -> status.getName().equals(MAIN))
              .map(ContainerStatus::getImageID)
              .filter(StringUtils::isNotEmpty)
              .findFirst()
              .orElse(null);
      pod.getSpec().getContainers().stream()
          .filter(container -> container.getName().equals(MAIN))
          .forEach(
              main -> images.put(pod.getMetadata().getName(), new Image(main.getImage(), digest)));
    }
    return images;
  }

  @Override
  public void close() {
    client.close();
  }

  private NonNamespaceOperation<
          GenericKubernetesResource,
          GenericKubernetesResourceList,
          Resource<GenericKubernetesResource>>
      workflows() {
    return client.genericKubernetesResources(WORKFLOWS);
  }

  private ContainerResource main(String pod) {
    return client.pods().withName(pod).inContainer(MAIN);
  }

  private Workflow read(GenericKubernetesResource resource) throws IOException {
    return Workflow.of(Json.MAPPER.readTree(client.getKubernetesSerialization().asJson(resource)));
  }

  private String server() {
    return "Kubernetes at " + client.getMasterUrl().getHost();
  }

  private <T> T call(IOSupplier<T> request) throws IOException {
    try {
      return request.get();
    } catch (KubernetesClientException e) {
      if (e.getCode() <= 0) {
        throw new IOException(
            "Cannot reach " + server() + ": " + ExceptionUtils.getRootCauseMessage(e), e);
      }
      throw Refusals.of(
          server(), e.getCode(), e.getStatus() == null ? "refused" : e.getStatus().getMessage());
    }
  }
}
