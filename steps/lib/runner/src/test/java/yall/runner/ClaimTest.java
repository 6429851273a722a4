package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.record.Ending;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.LocalStore;
import yall.step.Json;

class ClaimTest {
  private static final Task TASK = new Task("train", "finetune", Map.of(), List.of(), null);

  @TempDir Path folder;
  private LocalStore store;
  private RunRecord record;

  @BeforeEach
  void openRun() throws IOException {
    store = LocalStore.open(folder.resolve("store"));
    var experiment = Json.MAPPER.createObjectNode();
    Run run =
        new Run(Format.CURRENT, "r", "n", 1, experiment, "", Map.of(), Map.of(), List.of(TASK));
    record = RunRecord.open(store, run, Map.of());
  }

  @Test
  void aRunWhoseProcessLetGoEndsAtItsLastSignOfLife() throws IOException {
    Claim.take(store, "r").close();
    List<Journal.Metric> curve = List.of(new Journal.Metric("loss", 1, 0.5, 7));
    record.save(
        TASK,
        new Journal(
            Journal.Status.RUNNING, "", "", 2, null, List.of(), Map.of(), Map.of(), curve, null));

    Claim.endIfAbandoned(store, record);

    assertThat(record.ending()).contains(new Ending(Outcome.STOPPED, 7));
  }

  @Test
  void anEndingIsKept() throws IOException {
    Claim.take(store, "r").close();
    record.end(Outcome.FINISHED);

    Claim.endIfAbandoned(store, record);

    assertThat(record.ending().map(Ending::outcome)).contains(Outcome.FINISHED);
  }

  @Test
  void aRunThatNoLocalProcessClaimedMayBeOnACluster() throws IOException {
    Claim.endIfAbandoned(store, record);

    assertThat(record.ending()).isEmpty();
  }

  @Test
  void aCopyOfAStoreCannotTellThatARunIsDead() throws IOException {
    Claim.take(store, "r").close();
    FileUtils.copyDirectory(folder.resolve("store").toFile(), folder.resolve("copy").toFile());
    LocalStore copy = LocalStore.open(folder.resolve("copy"));

    Claim.endIfAbandoned(copy, RunRecord.load(copy, "r"));

    assertThat(RunRecord.load(copy, "r").ending()).isEmpty();
  }
}
