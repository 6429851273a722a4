package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.mlflow.LocalServer.Result;

class ServerScriptTest {
  @TempDir Path folder;
  private LocalServer server;

  @BeforeEach
  void chooseHome() {
    server = new LocalServer(folder.resolve("y'all's home? 100%"));
  }

  @AfterEach
  void stop() throws Exception {
    server.call("stop");
  }

  @Test
  void startsOnceBesideAStrangerAndStopsWithItsWorker() throws Exception {
    try (ServerSocket stranger = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      server.environment.put("MLFLOW_PORT", String.valueOf(stranger.getLocalPort()));
      interruptAStart();
      String uri = server.start();
      assertThat(uri)
          .matches("http://127\\.0\\.0\\.1:\\d+")
          .doesNotEndWith(":" + stranger.getLocalPort());
      assertThat(server.start()).isEqualTo(uri);
      assertThat(server.call("status").out()).isEqualTo(uri);
    }
    assertThat(server.home.resolve("mlflow/mlflow.db")).exists();
    String pid = Files.readString(server.home.resolve("mlflow/process")).split(" ", 2)[0];
    ProcessHandle leader = ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    List<ProcessHandle> workers = leader.descendants().toList();
    assertThat(workers).isNotEmpty();
    leader.destroyForcibly();

    assertThat(server.call("stop").status()).isZero();

    // A process that has ended but is not yet reaped is "alive", though without a command.
    assertThat(workers).allSatisfy(worker -> assertThat(worker.info().command()).isEmpty());
    assertThat(server.call("status").status()).isOne();
  }

  @Test
  void stopSparesAStrangerThatHasTheRecordedProcessId() throws Exception {
    String leadGroup = "import os, time; os.setsid(); print(flush=True); time.sleep(600)";
    Process stranger = new ProcessBuilder("python3", "-c", leadGroup).start();
    try {
      assertThat(stranger.inputReader().readLine()).isEmpty();
      Path home = Files.createDirectories(server.home.resolve("mlflow"));
      Files.writeString(home.resolve("process"), stranger.pid() + " http://127.0.0.1:0\n");

      assertThat(server.call("stop").err()).containsExactly("MLflow is not running.");
      assertThat(stranger.isAlive()).isTrue();
    } finally {
      stranger.destroy();
    }
  }

  @Test
  void anOldPythonIsNamedInOneLine() throws Exception {
    Path bin = Files.createDirectory(folder.resolve("bin"));
    for (String version : List.of("3", "3.11", "3.12", "3.13", "3.14")) {
      Path python = Files.writeString(bin.resolve("python" + version), "#!/bin/sh\nexit 1\n");
      assertThat(python.toFile().setExecutable(true)).isTrue();
    }
    server.environment.put("PATH", bin + ":" + System.getenv("PATH"));
    server.environment.put("YALL_CACHE", folder.resolve("cache").toString());

    Result result = server.call("start");

    assertThat(result.status()).isOne();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).singleElement().asString().contains("Python 3.11 or later");
  }

  @Test
  void aFailedInstallIsNotTakenForAFinishedOne() throws Exception {
    server.environment.put("YALL_CACHE", folder.resolve("a cache").toString());
    server.environment.put("PIP_NO_INDEX", "1");
    for (int attempt = 0; attempt < 2; attempt++) {
      Result result = server.call("start");

      assertThat(result.status()).isOne();
      assertThat(result.err()).last().asString().contains("pip could not install");
    }
  }

  /** Leaves a server that does not listen yet, as Ctrl-C can. */
  private void interruptAStart() throws Exception {
    Process script = server.script("start").start();
    while (script.isAlive() && server.home.resolve("mlflow/process").toFile().length() == 0) {
      Thread.sleep(20);
    }
    script.destroy();
  }
}
