package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The script {@code mlflow/server}, as the Makefile calls it for one home. */
final class LocalServer {
  private static final Path SCRIPT = Path.of(System.getProperty("yall.root"), "mlflow", "server");

  final Path home;
  final Map<String, String> environment = new HashMap<>(Map.of("MLFLOW_PORT", "0"));

  record Result(int status, String out, List<String> err) {}

  LocalServer(Path home) {
    this.home = home;
  }

  /** Returns the URI. */
  String start() throws IOException, InterruptedException {
    Result result = call("start");
    assertThat(result.status()).as("%s", result).isZero();
    return result.out();
  }

  /** Ends the server that {@link #start} started with SIGKILL. */
  void kill() throws IOException {
    String leader = Files.readString(home.resolve("mlflow/process")).split(" ", -1)[0];
    kill(ProcessHandle.of(Long.parseLong(leader)).orElseThrow());
  }

  static void kill(ProcessHandle leader) {
    List<ProcessHandle> all = Stream.concat(Stream.of(leader), leader.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    // An orphan that nobody has reaped counts as alive, but has no command.
    while (all.stream().anyMatch(process -> process.info().command().isPresent())) {
      LockSupport.parkNanos(10_000_000);
    }
  }

  Result call(String command) throws IOException, InterruptedException {
    Path err = Files.createTempFile(home.getParent(), "stderr", ".txt");
    Process process = script(command).redirectError(err.toFile()).start();
    // Reading to the end also shows that the server has let go of standard output.
    String out = String.join("\n", process.inputReader().lines().toList());
    return new Result(process.waitFor(), out, Files.readAllLines(err));
  }

  ProcessBuilder script(String command) {
    ProcessBuilder builder = new ProcessBuilder("bash", SCRIPT.toString(), command);
    builder.environment().put("YALL_HOME", home.toString());
    builder.environment().putAll(environment);
    return builder;
  }
}
