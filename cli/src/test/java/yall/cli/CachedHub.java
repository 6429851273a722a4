package yall.cli;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import yall.download.Hub;
import yall.step.Progress;
import yall.step.Sha256;

/** Serves the models in this machine's cache as the hub would, to pods that cannot reach it. */
final class CachedHub implements AutoCloseable {
  private final HttpServer server;
  private final Hub cache;

  CachedHub(String host) throws IOException {
    Map<String, String> offline = new HashMap<>(System.getenv());
    offline.put("HF_HUB_OFFLINE", "1");
    cache = Hub.fromEnvironment(offline);
    server = HttpServer.create(new InetSocketAddress(host, 0), 0);
    server.createContext("/", this::serve);
    server.start();
  }

  String endpoint() {
    return "http://" + server.getAddress().getHostString() + ":" + server.getAddress().getPort();
  }

  Path snapshot(String model) throws IOException {
    return cache.snapshot(model, Progress.SILENT);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String[] repositoryAndRest =
          exchange.getRequestURI().getPath().substring(1).split("/resolve/", 2);
      String[] commitAndFile = repositoryAndRest[1].split("/", 2);
      Path file = snapshot(repositoryAndRest[0] + "@" + commitAndFile[0]).resolve(commitAndFile[1]);
      if (!Hub.FILES.contains(commitAndFile[1]) || !Files.exists(file)) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      exchange.getResponseHeaders().set("X-Repo-Commit", commitAndFile[0]);
      exchange.getResponseHeaders().set("ETag", Sha256.of(file));
      boolean head = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(200, head ? -1 : Files.size(file));
      if (!head) {
        Files.copy(file, exchange.getResponseBody());
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
