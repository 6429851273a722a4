package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;
import yall.step.Json;

/** {@code yall sync} with a real training and a real MLflow server. */
@Timeout(600)
class SyncIT {
  @TempDir Path folder;

  @Test
  void aLiveRunIsLeftAloneAndAKilledOneIsClosed() throws Exception {
    Launcher server =
        new Launcher(Launcher.ROOT.resolve("mlflow/server"), folder, Map.of("MLFLOW_PORT", "0"));
    String uri = server.run("start").out().strip();
    Map<String, String> environment =
        Map.of("MLFLOW_TRACKING_URI", uri, "YALL_HOME", server.store().toString());
    Launcher yall = new Launcher(folder, environment);
    Process run =
        new Launcher(Files.createDirectory(folder.resolve("run")), environment)
            .start("run", "sample", "--set=finetune.epochs=9999", "--set=finetune.freeze=5");
    try {
      while (statuses(uri).size() < 2) {
        assertThat(run.isAlive()).isTrue();
        Thread.sleep(500);
      }
      assertThat(yall.run("sync").out()).endsWith("  running\n");
      run.destroyForcibly().waitFor();
      assertThat(statuses(uri)).containsExactly("RUNNING", "RUNNING");

      Exit sync = yall.run("sync");

      assertThat(sync.status()).as(sync.err()).isZero();
      assertThat(sync.out()).contains("  logged  " + uri);
      assertThat(statuses(uri)).containsExactly("KILLED", "KILLED");
      assertThat(yall.run("sync").out()).endsWith("  complete\n");
      assertThat(yall.run("sync", "mistyped").status()).isEqualTo(2);
    } finally {
      run.destroyForcibly();
      server.run("stop");
    }
  }

  private static List<String> statuses(String uri) throws IOException, InterruptedException {
    HttpRequest search =
        HttpRequest.newBuilder(URI.create(uri + "/api/2.0/mlflow/runs/search"))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString("{\"experiment_ids\": [\"1\"]}"))
            .build();
    String found = HttpClient.newHttpClient().send(search, BodyHandlers.ofString()).body();
    return Json.MAPPER.readTree(found).findValuesAsText("status");
  }
}
