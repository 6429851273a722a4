package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import yall.cli.Launcher.Exit;
import yall.runner.store.Store;
import yall.runner.store.Stores;
import yall.step.Json;

/** The cluster that {@code k8s/test} has started and deployed to, as its administrator sees it. */
final class TestCluster implements AutoCloseable {
  static final String BUCKET = "s3://yall/tests";

  private final Path folder;
  private final CachedHub hub;

  TestCluster(Path folder) throws Exception {
    this.folder = folder;
    assertThat(run("kubectl", "config", "current-context").strip())
        .as("the cluster; run these tests through k8s/test")
        .isEqualTo("yall-test");
    hub = new CachedHub(URI.create(System.getenv("AWS_ENDPOINT_URL")).getHost());
    // Pods share two cores, on which spinning threads would starve each other.
    Map<String, String> settings =
        Map.of("HF_ENDPOINT", hub.endpoint(), "OMP_WAIT_POLICY", "passive");
    kubectl("patch", "configmap/yall-settings", "-p", Json.pretty(Map.of("data", settings)));
    kubectl("delete", "secret/yall-secrets", "--ignore-not-found");
    kubectl("create", "secret", "generic", "yall-secrets", "--from-env-file=/run/yall/pki/s3.env");
  }

  CachedHub hub() {
    return hub;
  }

  /** yall with a kubeconfig that has only the submitter's Role. */
  Launcher throughKubernetes() throws IOException {
    return yall(Map.of("KUBECONFIG", System.getenv("SUBMITTER_KUBECONFIG"), "ARGO_SERVER", ""));
  }

  /** yall with that user's token for Argo Server, and no kubeconfig. */
  Launcher throughArgoServer() throws IOException {
    return yall(Map.of("KUBECONFIG", folder.resolve("none").toString()));
  }

  Launcher yall(Map<String, String> environment) throws IOException {
    return new Launcher(Files.createTempDirectory(folder, "yall"), environment);
  }

  Path volume() throws Exception {
    String name = get("pvc/yall-store").at("/spec/volumeName").asText();
    return Path.of("/run/yall/volumes", name.replace("local-", ""));
  }

  Store volumeStore() throws Exception {
    return Stores.open(volume().toString(), Map.of());
  }

  Store bucketStore() throws IOException {
    return Stores.open(BUCKET, System.getenv());
  }

  List<JsonNode> pods(String run) throws Exception {
    return get("pods", "-l", "workflows.argoproj.io/workflow=" + run)
        .path("items")
        .valueStream()
        .toList();
  }

  /** A run's pods that come from one template. */
  List<JsonNode> pods(String run, String template) throws Exception {
    return pods(run).stream()
        .filter(pod -> pod.at("/metadata/name").asText().matches(run + "-" + template + "-\\d+"))
        .toList();
  }

  String awaitEnd(String run) throws Exception {
    await(() -> get("workflow/" + run).at("/status/finishedAt").isTextual());
    return get("workflow/" + run).at("/status/phase").asText();
  }

  /** The parent and the children of a run. */
  List<JsonNode> mlflowRuns(String run) throws Exception {
    JsonNode experiments = mlflow("experiments/search", Map.of("max_results", 100));
    List<String> ids = experiments.findValuesAsText("experiment_id");
    return mlflow(
            "runs/search",
            Map.of("experiment_ids", ids, "filter", "tags.`yall.run` = '" + run + "'"))
        .path("runs")
        .valueStream()
        .toList();
  }

  List<String> mlflowStatuses(String run) throws Exception {
    return mlflowRuns(run).stream().map(each -> each.at("/info/status").asText()).toList();
  }

  JsonNode get(String... what) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("get", "--output=json"));
    arguments.addAll(List.of(what));
    return Json.MAPPER.readTree(kubectl(arguments.toArray(String[]::new)));
  }

  String kubectl(String... arguments) throws Exception {
    List<String> all = new ArrayList<>(List.of("--namespace=yall"));
    all.addAll(List.of(arguments));
    return run("kubectl", all.toArray(String[]::new));
  }

  String run(String program, String... arguments) throws Exception {
    Path own = Files.createTempDirectory(folder, program);
    Exit exit = new Launcher(Path.of(program), own, Map.of()).run(arguments);
    assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
    return exit.out();
  }

  static void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(20));
    while (!condition.call()) {
      assertThat(Instant.now()).as("the time spent waiting").isBefore(deadline);
      Thread.sleep(2000);
    }
  }

  private static JsonNode mlflow(String call, Object body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://mlflow:5000/api/2.0/mlflow/" + call))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.pretty(body)))
            .build();
    var response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.MAPPER.readTree(response.body());
  }

  @Override
  public void close() {
    hub.close();
  }
}
