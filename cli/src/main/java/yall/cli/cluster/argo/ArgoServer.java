package yall.cli.cluster.argo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabric8.kubernetes.client.internal.SSLUtils;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import yall.step.Json;
import yall.step.UsageException;

/** Argo Server's REST API, set up by the variables that the {@code argo} command reads. */
final class ArgoServer implements Argo {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final HttpClient http;
  private final String server;
  private final String workflows;
  private final String token;

  ArgoServer(String namespace, Map<String, String> environment) throws IOException {
    String address = environment.getOrDefault("ARGO_SERVER", "").strip();
    String base = StringUtils.strip(environment.getOrDefault("ARGO_BASE_HREF", ""), "/");
    if (!address.matches("[a-zA-Z0-9][a-zA-Z0-9.-]*(:[0-9]{1,5})?") || !base.matches("[\\w./-]*")) {
      throw new UsageException(
          "ARGO_SERVER takes HOST:PORT with no scheme, and ARGO_BASE_HREF a plain path.");
    }
    String given = environment.getOrDefault("ARGO_TOKEN", "").strip();
    // HttpClient would refuse it too, but with the token in its message.
    if (!given.matches("\\p{Print}*")) {
      throw new UsageException("ARGO_TOKEN is not one line of ASCII.");
    }
    token = given.isEmpty() || given.contains(" ") ? given : "Bearer " + given;
    server = "Argo Server at " + address;
    workflows =
        ("false".equals(environment.get("ARGO_SECURE")) ? "http://" : "https://")
            + address
            + (base.isEmpty() ? "" : "/" + base)
            + "/api/v1/workflows/"
            + namespace;
    // The server hands requests over HTTP/2 to its gRPC side.
    HttpClient.Builder client =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(PATIENCE);
    if ("true".equals(environment.get("ARGO_INSECURE_SKIP_VERIFY"))) {
      try {
        client.sslContext(
            SSLUtils.sslContext(null, SSLUtils.trustManagers(null, null, true, null, null)));
      } catch (GeneralSecurityException e) {
        throw new IOException(e);
      }
    }
    http = client.build();
  }

  @Override
  public Workflow create(JsonNode workflow) throws IOException {
    String body = Json.MAPPER.writeValueAsString(Map.of("workflow", workflow));
    return Workflow.of(json(request("").POST(BodyPublishers.ofString(body))));
  }

  @Override
  public Workflow get(String name) throws IOException {
    return Workflow.of(json(request("/" + encode(name))));
  }

  @Override
  public List<Workflow> list(String label) throws IOException {
    List<Workflow> all = new ArrayList<>();
    for (JsonNode each :
        json(request("?listOptions.labelSelector=" + encode(label))).path("items")) {
      all.add(Workflow.of(each));
    }
    return all;
  }

  @Override
  public void stop(String name) throws IOException {
    json(request("/" + encode(name) + "/stop").PUT(BodyPublishers.ofString("{}")));
  }

  @Override
  public void log(String workflow, String pod, boolean follow, Consumer<String> lines)
      throws IOException {
    String path =
        "/%s/log?podName=%s&logOptions.container=main&logOptions.follow=%b"
            .formatted(encode(workflow), encode(pod), follow);
    try (var events = new BufferedReader(new InputStreamReader(send(request(path)), UTF_8))) {
      for (String event = events.readLine(); event != null; event = events.readLine()) {
        JsonNode entry = Json.MAPPER.readTree(event);
        if (entry.has("error")) {
          throw new IOException(server + ": " + entry.at("/error/message").asText());
        }
        lines.accept(entry.at("/result/content").asText());
      }
    }
  }

  @Override
  public void copy(Path file, String pod, String destination) {
    throw new UsageException(
        "Argo Server cannot upload %s to a volume. Use --store s3://..., or unset ARGO_SERVER."
            .formatted(file));
  }

  @Override
  public boolean lacks(String resource) {
    return false;
  }

  @Override
  public void close() {}

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(workflows + path))
            .header("Content-Type", "application/json");
    return token.isEmpty() ? request : request.header("Authorization", token);
  }

  private JsonNode json(HttpRequest.Builder request) throws IOException {
    try (InputStream body = send(request.timeout(PATIENCE))) {
      return Json.MAPPER.readTree(body);
    }
  }

  private InputStream send(HttpRequest.Builder request) throws IOException {
    HttpResponse<InputStream> response;
    try {
      response = http.send(request.build(), BodyHandlers.ofInputStream());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (IOException e) {
      throw new IOException(
          "Cannot reach %s (%s). Check ARGO_SERVER, ARGO_SECURE and its certificate."
              .formatted(server, ExceptionUtils.getRootCauseMessage(e)),
          e);
    }
    if (response.statusCode() == 200) {
      return response.body();
    }
    try (InputStream body = response.body()) {
      boolean json = response.headers().firstValue("Content-Type").orElse("").contains("json");
      String reason = json ? Json.MAPPER.readTree(body).path("message").asText() : "refused";
      throw Refusals.of(server, response.statusCode(), reason);
    }
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
