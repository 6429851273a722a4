package yall.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static yall.cli.doctor.Finding.Level.NOTE;
import static yall.cli.doctor.Finding.Level.OK;
import static yall.cli.doctor.Finding.Level.PROBLEM;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest {
  @TempDir Path folder;

  @Test
  void littleMemoryAndASmallHeapEachGetTheirRemedy() {
    assertThat(Machine.memory(16L << 30, 4L << 30).level()).isEqualTo(OK);
    assertThat(Machine.memory(4L << 30, 1L << 30).remedy()).contains("finetune.model");
    assertThat(Machine.memory(16L << 30, 64L << 20).remedy()).contains("-Xmx");
  }

  @Test
  void aStoreIsCheckedWithoutBeingMade() throws IOException {
    assertThat(Machine.store(folder.resolve("a/b")).level()).isNotEqualTo(PROBLEM);
    assertThat(folder).isEmptyDirectory();

    Finding blocked = Machine.store(Files.createFile(folder.resolve("a")).resolve("b"));
    assertThat(blocked.level()).isEqualTo(PROBLEM);
    assertThat(blocked.remedy()).contains("YALL_HOME");
  }

  @Test
  void mlflowIsOptionalButMustBeAnAddress() {
    assertThat(servers(Map.of()).mlflow().level()).isEqualTo(NOTE);
    assertThat(servers(Map.of("MLFLOW_TRACKING_URI", "mlruns")).mlflow().level())
        .isEqualTo(PROBLEM);
  }

  @ParameterizedTest
  @CsvSource({"200, OK, http://127.0.0.1", "401, PROBLEM, credentials", "503, PROBLEM, 503"})
  void mlflowsAnswerIsReportedWithoutThePassword(int status, Finding.Level level, String said)
      throws IOException {
    Finding finding =
        asking(
            status,
            at -> servers(Map.of("MLFLOW_TRACKING_URI", "http://me:secret@" + at)).mlflow());

    assertThat(finding.level()).isEqualTo(level);
    assertThat(finding.text()).contains(said).doesNotContain("secret");
  }

  @ParameterizedTest
  @CsvSource({"200, OK, namespace lab", "401, PROBLEM, ARGO_TOKEN", "503, PROBLEM, 503"})
  void argosAnswerIsReportedWithoutTheToken(int status, Finding.Level level, String said)
      throws IOException {
    Finding finding =
        asking(
            status,
            at ->
                servers(Map.of("ARGO_SERVER", at, "ARGO_SECURE", "false", "ARGO_TOKEN", "secret"))
                    .cluster("lab"));

    assertThat(finding.level()).isEqualTo(level);
    assertThat(finding.text()).contains(said).doesNotContain("secret");
  }

  private Servers servers(Map<String, String> environment) {
    return new Servers(folder, environment);
  }

  /** Runs a check against the address of a server that gives every request this status. */
  private static Finding asking(int status, Function<String, Finding> check) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          exchange.sendResponseHeaders(status, 2);
          exchange.getResponseBody().write("{}".getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      return check.apply("127.0.0.1:" + server.getAddress().getPort());
    } finally {
      server.stop(0);
    }
  }
}
