package yall.runner.mlflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import yall.step.Json;

/**
 * MLflow's REST API. (The official Java client has no timeouts, ignores the usual credentials and
 * starts Python for artifacts.) Each exception's message is a clause that a user can read.
 */
final class Rest {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Server server;
  private final Duration timeout;
  private final Runnable onAnswer;

  Rest(Server server, Duration timeout, Runnable onAnswer) {
    this.server = server;
    this.timeout = timeout;
    this.onAnswer = onAnswer;
  }

  JsonNode get(String method, String parameter, String value) throws IOException {
    return get(method, Map.of(parameter, value));
  }

  JsonNode get(String method, Map<String, String> parameters) throws IOException {
    String query =
        parameters.entrySet().stream()
            .map(parameter -> parameter.getKey() + "=" + encode(parameter.getValue()))
            .collect(joining("&"));
    return send(request("mlflow/" + method + "?" + query));
  }

  JsonNode post(String method, Object body) throws IOException {
    return send(
        request("mlflow/" + method)
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body))));
  }

  /** Writes one file under a run's {@code artifact_uri}, replacing any that is there. */
  void upload(String root, String path, BodyPublisher content) throws IOException {
    send(artifact(root, path).PUT(content));
  }

  /** Reads one JSON object from under a run's {@code artifact_uri}. */
  JsonNode download(String root, String path) throws IOException {
    return send(artifact(root, path));
  }

  /** Saves one file of any size from under an artifact URI. */
  void save(String root, String path, Path to) throws IOException {
    int status = exchange(artifact(root, path).build(), BodyHandlers.ofFile(to)).statusCode();
    if (status != 200) {
      throw new IOException("it answered " + status + " for " + path);
    }
  }

  private HttpRequest.Builder artifact(String root, String path) throws Refusal {
    if (!root.startsWith("mlflow-artifacts:")) {
      throw new Refusal("", "it takes no artifacts; start it with --serve-artifacts");
    }
    String file = Arrays.stream(path.split("/")).map(Rest::encode).collect(joining("/"));
    String folder = URI.create(root).getRawPath();
    return request("mlflow-artifacts/artifacts" + folder + "/" + file);
  }

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server.uri() + "/api/2.0/" + path));
    server.authorization().ifPresent(value -> request.header("Authorization", value));
    return request;
  }

  private JsonNode send(HttpRequest.Builder request) throws IOException {
    HttpResponse<String> response = exchange(request.build(), BodyHandlers.ofString());
    onAnswer.run();
    int status = response.statusCode();
    JsonNode body = parse(response.body());
    if (status == 200 && body.isObject()) {
      return body;
    }
    if (status == 401) {
      throw new IOException(
          "it refused the credentials; set MLFLOW_TRACKING_TOKEN,"
              + " or MLFLOW_TRACKING_USERNAME and MLFLOW_TRACKING_PASSWORD");
    }
    if (status == 403) {
      throw new IOException("it answered 403; check your permissions, and its --allowed-hosts");
    }
    if (status < 500 && body.has("error_code")) {
      String reason = body.path("message").asText().lines().findFirst().orElse("");
      throw new Refusal(body.path("error_code").asText(), "it answered \"" + reason + "\"");
    }
    throw new IOException("it answered " + status + (status < 500 ? ", not as MLflow does" : ""));
  }

  // A request's own timeout ends with the headers; this one covers the body too.
  private <T> HttpResponse<T> exchange(HttpRequest request, HttpResponse.BodyHandler<T> body)
      throws IOException {
    Future<HttpResponse<T>> response = http.sendAsync(request, body);
    try {
      return response.get(timeout.toMillis(), MILLISECONDS);
    } catch (TimeoutException e) {
      throw new IOException("it does not answer", e);
    } catch (ExecutionException e) {
      boolean down = e.getCause() instanceof ConnectException;
      throw new IOException(
          down ? "it cannot be reached" : "the connection failed with " + e.getCause(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the request was abandoned");
    } finally {
      response.cancel(true);
    }
  }

  private static JsonNode parse(String body) {
    try {
      return Json.MAPPER.readTree(body);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
