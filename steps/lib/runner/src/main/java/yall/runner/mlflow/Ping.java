package yall.runner.mlflow;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Asks the tracking server one question that, unlike /health, needs credentials and a database. */
public final class Ping {
  private Ping() {}

  /** The server's address if it answers, or empty if none is named. */
  public static Optional<String> server(Map<String, String> environment) throws IOException {
    Server server = Server.of(environment).orElse(null);
    if (server == null) {
      return Optional.empty();
    }
    try {
      new Rest(server, Duration.ofSeconds(10)).get("experiments/search", "max_results", "1");
    } catch (IOException e) {
      throw new IOException(server.uri() + ": " + e.getMessage(), e);
    }
    return Optional.of(server.uri());
  }
}
