package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;

class UploadsTest {
  private static final Task TASK =
      new Task(
          "only",
          "repeat",
          Map.of(),
          List.of(
              new Input(StepType.POSITIONAL, null, null, "file"),
              new Input("folder", null, null, "folder")),
          null);

  @TempDir Path temp;
  private Store store;
  private Uploads uploads;
  private Path file;
  private Sources sources;

  @BeforeEach
  void setUp() throws IOException {
    store = LocalStore.open(temp.resolve("store"));
    uploads = new Uploads(store);
    Path folder = Files.createDirectories(temp.resolve("data/folder"));
    Files.writeString(folder.resolve("all.txt"), "cd");
    file = Files.writeString(temp.resolve("data/my file.txt"), "ab");
    sources = Sources.survey(Map.of("file", file, "folder", folder));
  }

  @Test
  void uploadsGiveTheKeyAndBytesOfTheirOriginsWhichNeedNotExist() throws IOException {
    Store other = LocalStore.open(temp.resolve("other"));
    open(other, sources.byName());
    Journal local = new TaskRunner(other, Steps.load()).run("run", "only", Progress.SILENT);
    open(store, upload());
    PathUtils.deleteDirectory(temp.resolve("data"));

    Journal remote = new TaskRunner(store, Steps.load()).run("run", "only", Progress.SILENT);

    assertThat(remote.key()).isEqualTo(local.key());
    assertThat(remote.outputs()).isEqualTo(local.outputs());
  }

  @Test
  void equalContentIsStoredOnceAndKeepsEachName() throws IOException {
    Run.Source first = upload().get("file");
    Path twin = Files.copy(file, temp.resolve("twin.txt"));
    Run.Source second = new Run.Source(twin.toString(), first.digest()).uploaded();

    assertThat(uploads.put(second, twin)).isFalse();
    assertThat(uploads.fetch(first)).hasFileName("my file.txt").hasContent("ab");
    assertThat(uploads.fetch(second)).hasFileName("twin.txt").hasContent("ab");
  }

  @Test
  void contentThatChangedIsNeitherStoredNorRead() throws IOException {
    Run.Source source = upload().get("file");
    Files.writeString(uploads.fetch(source), "damaged");
    Files.writeString(file, "edited");

    assertThatThrownBy(() -> uploads.fetch(source)).hasMessageContaining("damaged");
    assertThatThrownBy(() -> uploads.put(source, file)).isInstanceOf(InputException.class);
    assertThat(uploads.has(source)).isFalse();
  }

  @Test
  void aLookUpFinishesAStoredTaskAndLeavesAnyOtherUnstarted() throws IOException {
    RunRecord record = open(store, upload());
    TaskRunner runner = new TaskRunner(store, Steps.load());

    assertThat(runner.reuse("run", "only", Progress.SILENT)).isEmpty();
    assertThat(record.journal(TASK)).isEmpty();
    runner.run("run", "only", Progress.SILENT);
    assertThat(runner.reuse("run", "only", Progress.SILENT)).isPresent();
    assertThat(record.journal(TASK).orElseThrow().status()).isEqualTo(Journal.Status.CACHED);
  }

  private Map<String, Run.Source> upload() throws IOException {
    for (Run.Source source : sources.uploaded().values()) {
      assertThat(uploads.put(source, Path.of(source.origin()))).isTrue();
    }
    return sources.uploaded();
  }

  private RunRecord open(Store in, Map<String, Run.Source> given) throws IOException {
    Run run =
        new Run(
            Format.CURRENT,
            "run",
            "test",
            0,
            Json.MAPPER.createObjectNode(),
            "",
            given,
            Map.of(),
            List.of(TASK));
    return RunRecord.open(in, run, sources.stamps());
  }
}
