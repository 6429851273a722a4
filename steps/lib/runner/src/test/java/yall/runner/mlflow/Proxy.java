package yall.runner.mlflow;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands before the real server, to watch the requests and to inject faults. */
final class Proxy implements AutoCloseable {
  enum Fault {
    NONE,
    ERROR,
    UNAUTHORIZED,
    SILENCE,
    ENDLESS_BODY,
    /** The server creates a run, but its answer is lost. */
    LOST_CREATION
  }

  final List<String> paths = new CopyOnWriteArrayList<>();
  final List<String> authorizations = new CopyOnWriteArrayList<>();
  volatile Fault fault = Fault.NONE;

  /** If set, a request with any other Authorization header gets 401. */
  volatile String required;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final String target;

  Proxy(String target) throws IOException {
    this.target = target;
    server.createContext("/", this::handle);
    server.start();
  }

  String uri() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    paths.add(exchange.getRequestURI().getPath());
    String authorization = exchange.getRequestHeaders().getFirst("Authorization");
    authorizations.add(authorization);
    byte[] body = exchange.getRequestBody().readAllBytes();
    switch (required == null || required.equals(authorization) ? fault : Fault.UNAUTHORIZED) {
      case ERROR -> exchange.sendResponseHeaders(500, -1);
      case UNAUTHORIZED -> exchange.sendResponseHeaders(401, -1);
      case SILENCE -> {}
      case ENDLESS_BODY -> {
        exchange.sendResponseHeaders(200, 100);
        exchange.getResponseBody().flush();
      }
      case NONE, LOST_CREATION -> forward(exchange, body);
    }
  }

  private void forward(HttpExchange exchange, byte[] body) throws IOException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
            .header("Content-Type", "application/json")
            .method(exchange.getRequestMethod(), BodyPublishers.ofByteArray(body))
            .build();
    HttpResponse<byte[]> response = client.sendAsync(request, BodyHandlers.ofByteArray()).join();
    if (fault == Fault.LOST_CREATION && request.uri().getPath().endsWith("runs/create")) {
      exchange.sendResponseHeaders(504, -1);
      return;
    }
    exchange.sendResponseHeaders(response.statusCode(), response.body().length);
    exchange.getResponseBody().write(response.body());
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
