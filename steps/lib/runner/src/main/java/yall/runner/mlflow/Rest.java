package yall.runner.mlflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import yall.step.Json;

/**
 * MLflow's REST API. (The official Java client has no timeouts, ignores the usual credentials and
 * starts Python for artifacts.) Each exception's message is a clause that a user can read.
 *
 * <p>It uses {@link HttpURLConnection}, since starting and ending {@code HttpClient} takes a large
 * share of a run whose tasks are all stored.
 */
final class Rest {
  private static final ExecutorService EXCHANGES =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "mlflow-request");
            thread.setDaemon(true);
            return thread;
          });

  private final Server server;
  private final Duration timeout;
  private volatile @Nullable Long askedAt;
  private volatile long slowestAnswer;

  /** What a request carries. A file is streamed, since it may be a model. */
  record Body(long length, IOSupplier<InputStream> content) {
    static Body of(Path file) throws IOException {
      return new Body(Files.size(file), () -> Files.newInputStream(file));
    }

    static Body of(String text) {
      byte[] bytes = text.getBytes(UTF_8);
      return new Body(bytes.length, () -> new ByteArrayInputStream(bytes));
    }
  }

  private record Request(String verb, String path, @Nullable Body body, @Nullable Path saveTo) {}

  private record Answer(int status, JsonNode body) {}

  Rest(Server server, Duration timeout) {
    this.server = server;
    this.timeout = timeout;
  }

  /**
   * Whether the request in flight has waited this much longer than twice the slowest answer so far.
   * Any thread may ask.
   */
  boolean isSilent(Duration margin) {
    Long since = askedAt;
    return since != null && System.nanoTime() - since > margin.toNanos() + 2 * slowestAnswer;
  }

  JsonNode get(String method, String parameter, String value) throws IOException {
    return get(method, Map.of(parameter, value));
  }

  JsonNode get(String method, Map<String, String> parameters) throws IOException {
    String query =
        parameters.entrySet().stream()
            .map(parameter -> parameter.getKey() + "=" + encode(parameter.getValue()))
            .collect(joining("&"));
    return send(new Request("GET", "mlflow/" + method + "?" + query, null, null));
  }

  JsonNode post(String method, Object body) throws IOException {
    return send(
        new Request(
            "POST", "mlflow/" + method, Body.of(Json.MAPPER.writeValueAsString(body)), null));
  }

  /** Writes one file under a run's {@code artifact_uri}, replacing any that is there. */
  void upload(String root, String path, Body content) throws IOException {
    send(new Request("PUT", artifact(root, path), content, null));
  }

  /** Reads one JSON object from under a run's {@code artifact_uri}. */
  JsonNode download(String root, String path) throws IOException {
    return send(new Request("GET", artifact(root, path), null, null));
  }

  /** Saves one file of any size from under an artifact URI. */
  void save(String root, String path, Path to) throws IOException {
    int status = await(new Request("GET", artifact(root, path), null, to)).status();
    if (status != 200) {
      throw new IOException("it answered " + status + " for " + path);
    }
  }

  private static String artifact(String root, String path) throws Refusal {
    if (!root.startsWith("mlflow-artifacts:")) {
      throw new Refusal("", "it takes no artifacts; start it with --serve-artifacts");
    }
    String file = Arrays.stream(path.split("/")).map(Rest::encode).collect(joining("/"));
    String folder = URI.create(root).getRawPath();
    return "mlflow-artifacts/artifacts" + folder + "/" + file;
  }

  private JsonNode send(Request request) throws IOException {
    Answer answer = await(request);
    int status = answer.status();
    JsonNode body = answer.body();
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

  // A connection's own timeouts cover neither writing nor a body that trickles in.
  private Answer await(Request request) throws IOException {
    long start = System.nanoTime();
    askedAt = start;
    try {
      Answer answer =
          EXCHANGES.submit(() -> exchange(request)).get(timeout.toMillis(), MILLISECONDS);
      slowestAnswer = Math.max(slowestAnswer, System.nanoTime() - start);
      return answer;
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
      askedAt = null;
    }
  }

  private Answer exchange(Request request) throws IOException {
    URI uri = URI.create(server.uri() + "/api/2.0/" + request.path());
    HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
    // These only end an exchange that nobody waits for any more.
    int abandoned = Math.toIntExact(2 * timeout.toMillis());
    connection.setConnectTimeout(abandoned);
    connection.setReadTimeout(abandoned);
    connection.setInstanceFollowRedirects(false);
    connection.setRequestMethod(request.verb());
    connection.setRequestProperty("Accept", "*/*");
    server
        .authorization()
        .ifPresent(value -> connection.setRequestProperty("Authorization", value));
    Body body = request.body();
    if (body != null) {
      boolean file = request.verb().equals("PUT");
      connection.setRequestProperty(
          "Content-Type", file ? "application/octet-stream" : "application/json");
      connection.setDoOutput(true);
      // Streaming also keeps Java from silently sending a POST twice, which would create two runs.
      connection.setFixedLengthStreamingMode(body.length());
      try (InputStream in = body.content().get();
          OutputStream out = connection.getOutputStream()) {
        in.transferTo(out);
      }
    }
    int status = connection.getResponseCode();
    try (InputStream in =
        status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
      Path file = request.saveTo();
      if (file != null && status == 200) {
        Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
        return new Answer(status, MissingNode.getInstance());
      }
      return new Answer(status, parse(in == null ? "" : new String(in.readAllBytes(), UTF_8)));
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
