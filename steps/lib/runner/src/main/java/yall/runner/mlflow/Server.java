package yall.runner.mlflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import yall.step.UsageException;

/** A tracking server as MLflow's own environment variables name it. Only its URI may be shown. */
final class Server {
  private final String uri;
  private final Optional<String> authorization;
  private final String experiment;

  private Server(String uri, Optional<String> authorization, String experiment) {
    this.uri = uri;
    this.authorization = authorization;
    this.experiment = experiment;
  }

  /** Empty if none is named. An error never quotes a value, since that may hold a password. */
  static Optional<Server> of(Map<String, String> environment) {
    String experiment = setting(environment, "MLFLOW_EXPERIMENT_NAME").orElse("yall");
    return setting(environment, "MLFLOW_TRACKING_URI")
        .map(Server::parse)
        .map(uri -> new Server(withoutUser(uri), authorization(environment, uri), experiment));
  }

  private static Optional<String> setting(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).map(String::strip).filter(s -> !s.isEmpty());
  }

  /** Without credentials or a final slash. */
  String uri() {
    return uri;
  }

  Optional<String> authorization() {
    return authorization;
  }

  /** The name of the experiment that new runs go to. */
  String experiment() {
    return experiment;
  }

  private static URI parse(String text) {
    UsageException unusable =
        new UsageException("MLFLOW_TRACKING_URI is not a valid http:// or https:// address");
    try {
      URI uri = new URI(text);
      if (!text.matches("(?i)https?://.*") || uri.getHost() == null) {
        throw unusable;
      }
      return uri;
    } catch (URISyntaxException e) {
      throw unusable;
    }
  }

  private static String withoutUser(URI uri) {
    String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
    return uri.getScheme() + "://" + uri.getHost() + port + uri.getRawPath().replaceAll("/+$", "");
  }

  private static Optional<String> authorization(Map<String, String> environment, URI uri) {
    String password = environment.getOrDefault("MLFLOW_TRACKING_PASSWORD", "");
    return setting(environment, "MLFLOW_TRACKING_USERNAME")
        .map(user -> user + ":" + password)
        .or(() -> Optional.ofNullable(uri.getUserInfo()))
        .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)))
        .or(() -> setting(environment, "MLFLOW_TRACKING_TOKEN").map(Server::bearer));
  }

  private static String bearer(String token) {
    // HttpClient would refuse it too, but with the token in its message.
    if (!token.matches("\\p{Print}+")) {
      throw new UsageException("MLFLOW_TRACKING_TOKEN is not one line of ASCII");
    }
    return "Bearer " + token;
  }
}
