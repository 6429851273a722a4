package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The local server's MLflow, started with its basic-auth app. */
record BasicAuthServer(Process process, String uri) implements AutoCloseable {
  private static final String SCRIPT =
      """
      python=${YALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/yall}/mlflow-$(cksum <"$1" | cut -d ' ' -f 1)/bin/python
      "$python" -m pip install -q --no-deps --target extra flask-wtf==1.3.0 wtforms==3.3.2 &&
        PYTHONPATH=$PWD/extra exec "$python" -m mlflow server --app-name basic-auth \\
          --host 127.0.0.1 --port "$2" --workers 1 --backend-store-uri sqlite:///mlflow.db
      """;

  static BasicAuthServer start(Path folder, String adminPassword) throws Exception {
    LocalServer plain = new LocalServer(folder.resolve("home"));
    plain.start(); // Installs MLflow, and makes the database.
    plain.call("stop");

    int port;
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Path requirements = Path.of(System.getProperty("yall.root"), "mlflow", "requirements.txt");
    Path log = folder.resolve("auth.log");
    ProcessBuilder builder =
        new ProcessBuilder(
                "bash", "-c", SCRIPT, "-", requirements.toAbsolutePath().toString(), "" + port)
            .directory(plain.home.resolve("mlflow").toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "MLFLOW_AUTH_ADMIN_PASSWORD", adminPassword,
                "MLFLOW_FLASK_SERVER_SECRET_KEY", "for this test only",
                "MLFLOW_DISABLE_TELEMETRY", "true",
                "MLFLOW_SERVER_ENABLE_JOB_EXECUTION", "false",
                "MLFLOW_MODEL_CATALOG_URI", ""));
    BasicAuthServer server = new BasicAuthServer(builder.start(), "http://127.0.0.1:" + port);
    try {
      while (!server.answers()) {
        assertThat(server.process.isAlive()).as(Files.readString(log)).isTrue();
        Thread.sleep(200);
      }
    } catch (InterruptedException timedOut) {
      server.close();
      throw timedOut;
    }
    return server;
  }

  private boolean answers() {
    try {
      URI.create(uri + "/health").toURL().openStream().close();
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }

  @Override
  public void close() {
    LocalServer.kill(process.toHandle());
  }
}
