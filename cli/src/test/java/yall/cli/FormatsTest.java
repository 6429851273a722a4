package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Confusion;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.PredictionTable;
import yall.runner.GarbageCollector;
import yall.runner.RunRecord;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** Files as format 1 first wrote them, by {@code cli/src/test/fixtures/write}. */
class FormatsTest {
  private static final Path FIXTURES = Launcher.ROOT.resolve("cli/src/test/fixtures/format-1");

  @TempDir Path folder;

  @BeforeEach
  void copyTheStore() throws IOException {
    FileUtils.copyDirectory(FIXTURES.resolve("store").toFile(), folder.toFile());
  }

  @Test
  void theExampleTableOpens() throws IOException {
    assertThat(ExampleTable.read(FIXTURES.resolve("examples.arrow")))
        .hasSizeGreaterThan(100)
        .allSatisfy(example -> assertThat(example.source()).startsWith("tweets.txt:"))
        .extracting(Example::label)
        .containsOnly(Plurality.values());
  }

  @Test
  void theStoreOpensAndItsScoresAgreeWithItsPredictions() throws IOException {
    RunRecord record = record();
    Task task = record.task("evaluate-twitter-seed-1-on-europarl");

    assertThat(
            Confusion.of(PredictionTable.read(record.output(task, "predictions.arrow"))).accuracy())
        .isEqualTo(Summary.of(record, Optional.empty()).results().get(1).accuracy());
    assertThat(
            RunRecord.wholeFile(
                LocalStore.open(folder), task, record.journal(task).orElseThrow(), "metrics.json"))
        .isPresent();
  }

  @Test
  void collectingGarbageKeepsAllOfTheStore() throws IOException {
    GarbageCollector.Policy policy = new GarbageCollector.Policy(Set.of(), 0, false);

    assertThat(GarbageCollector.collect(LocalStore.open(folder), policy, false)).isEmpty();
  }

  @Test
  void theRecordFromMlflowOpensAndIsTheWholeRecord() throws IOException {
    Snapshot logged = Snapshot.parse(logged(), "The record");

    assertThat(logged).isEqualTo(Snapshot.of(record()));
    assertThat(logged.journals()).hasSameSizeAs(logged.run().tasks());
    assertThat(logged.run().sources()).hasSize(4);
    assertThat(logged.run().environment()).containsKeys("git-commit", "git-dirty", "java", "os");
    assertThat(logged.tasks("fetch").get(0).options().get("model")).matches(".*@[0-9a-f]{40}");
    assertThat(logged.done(logged.tasks("finetune").get(0)).orElseThrow().facts())
        .containsKeys("java", "libtorch", "device", "hardware", "threads", "precision");
  }

  @Test
  void aNewerRecordFromMlflowIsRefused() throws IOException {
    ObjectNode newer = logged();
    newer.withObject("/run").put("format", Format.CURRENT + 1).put("unheard_of", 0);

    assertThatThrownBy(() -> Snapshot.parse(newer, "The record"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("Use a newer yall");
  }

  @Test
  void aRecordFromMlflowCannotWriteOutsideItsFolder() throws IOException {
    ObjectNode crooked = logged();
    crooked.withObject("/run/tasks/0").put("name", "../../x");

    assertThatThrownBy(() -> Snapshot.parse(crooked, "The record"))
        .isInstanceOf(InputException.class);
  }

  private RunRecord record() throws IOException {
    Store store = LocalStore.open(folder);
    return RunRecord.load(store, RunRecord.ids(store).get(0));
  }

  private static ObjectNode logged() throws IOException {
    return Json.read(FIXTURES.resolve("record.json"), ObjectNode.class);
  }
}
