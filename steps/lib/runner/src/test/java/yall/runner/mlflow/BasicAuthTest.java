package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.mlflow.Sync.Verdict;
import yall.runner.record.Snapshot;

/** Against MLflow's own basic-auth app, which needs two more packages than the local server. */
@Timeout(300)
class BasicAuthTest {
  private static final String ADMIN_PASSWORD = "the admin's password";
  private static final String PASSWORD = "ann's pass:word, a long one";

  @TempDir Path folder;

  @Test
  void anOrdinaryUserCanLogAndReadBackARunAndAWrongPasswordCannot() throws Exception {
    try (BasicAuthServer app = BasicAuthServer.start(folder, ADMIN_PASSWORD)) {
      new Rest(Server.of(as(app, "admin", ADMIN_PASSWORD)).orElseThrow(), Duration.ofMinutes(1))
          .post("users/create", Map.of("username", "ann", "password", PASSWORD));
      GrowingRecord record =
          new GrowingRecord(Files.createDirectory(folder.resolve("r"))).finish(3);

      assertThatIOException()
          .isThrownBy(() -> Sync.to(as(app, "ann", "wr0ng")))
          .withMessageContaining("refused the credentials")
          .withMessageNotContaining("wr0ng");
      assertThatIOException().isThrownBy(() -> Sync.to(Map.of("MLFLOW_TRACKING_URI", app.uri())));

      Map<String, String> ann = as(app, "ann", PASSWORD);
      Sync.Result logged = Sync.to(ann).log(record, false);
      assertThat(logged.verdict()).as(logged.detail()).isEqualTo(Verdict.LOGGED);
      assertThat(Sync.to(ann).log(record, false).verdict()).isEqualTo(Verdict.COMPLETE);
      String id = logged.detail().replaceAll(".*/runs/(\\w+).*", "$1");
      assertThat(LoggedRecords.fetch(id, ann)).isEqualTo(Snapshot.of(record));
    }
  }

  private static Map<String, String> as(BasicAuthServer app, String user, String password) {
    return Map.of(
        "MLFLOW_TRACKING_URI", app.uri(),
        "MLFLOW_TRACKING_USERNAME", user,
        "MLFLOW_TRACKING_PASSWORD", password);
  }
}
