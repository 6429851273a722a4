package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static yall.runner.record.Journal.Status.CACHED;
import static yall.runner.record.Journal.Status.FAILED;
import static yall.runner.record.Journal.Status.RAN;
import static yall.runner.record.Journal.Status.RUNNING;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.ParameterException;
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
import yall.step.Sha256;
import yall.step.UsageException;

class TaskRunnerTest {
  private static final Input SOURCE = new Input(StepType.POSITIONAL, null, null, "source");
  private static final String OUTPUT = "text/all.txt";

  @TempDir Path temp;
  private final Steps steps = Steps.load();
  private Store store;
  private Path source;

  @BeforeEach
  void setUp() throws IOException {
    store = LocalStore.open(temp.resolve("store"));
    source = Files.writeString(temp.resolve("a.txt"), "ab");
  }

  @Test
  void aTaskFindsFilesAndFoldersThroughUpstreamJournals() throws IOException {
    Task second =
        task(
            "second",
            Map.of(),
            new Input("labelled", "k", "first", OUTPUT),
            new Input("folder", null, "first", "text"));
    RunRecord record = open(task("first", Map.of("times", "2"), SOURCE), second);

    run(record, "first", Progress.SILENT);
    Journal journal = run(record, "second", Progress.SILENT);

    assertThat(record.output(second, OUTPUT)).hasContent("kabababab");
    assertThat(journal.inputs().get(0)).isEqualTo(Sha256.of("abab"));
    assertThat(journal.outputs()).isEqualTo(Map.of(OUTPUT, Sha256.of("kabababab")));
    assertThat(record.journal(second)).contains(journal);
  }

  @Test
  void aReusedTaskHasTheFactsAndMetricsOfTheOneThatRan() throws IOException {
    Journal first = runAlone(Map.of("threads", "1"));
    Journal second = runAlone(Map.of("threads", "8"));

    assertThat(List.of(first.status(), second.status())).containsExactly(RAN, CACHED);
    assertThat(second.facts()).containsEntry("threads", "1");
    assertThat(second.metrics()).hasSize(1).isEqualTo(first.metrics());
  }

  @Test
  void theKeyFollowsValuesAndNotTheirSpelling() throws IOException {
    runAlone(Map.of("times", "2"));

    assertThat(runAlone(Map.of("times", "0.2e1", "mode", "PLAIN")).status()).isEqualTo(CACHED);
    assertThat(runAlone(Map.of("times", "3")).status()).isEqualTo(RAN);
  }

  @Test
  void theKeyHasAFilesNameAndContentButNotItsFolder() throws IOException {
    runAlone(Map.of());

    source = Files.move(source, Files.createDirectory(temp.resolve("moved")).resolve("a.txt"));
    assertThat(runAlone(Map.of()).status()).isEqualTo(CACHED);
    source = Files.move(source, source.resolveSibling("b.txt"));
    assertThat(runAlone(Map.of()).status()).isEqualTo(RAN);
    Files.writeString(source, "aB");
    assertThat(runAlone(Map.of()).status()).isEqualTo(RAN);
  }

  @Test
  void aFolderHasOneKeyWhetherATaskOrTheUserSuppliesIt() throws IOException {
    RunRecord made =
        open(
            task("first", Map.of(), SOURCE),
            task("second", Map.of(), new Input("folder", null, "first", "text")));
    run(made, "first", Progress.SILENT);
    run(made, "second", Progress.SILENT);
    source = Files.createDirectory(temp.resolve("mine"));
    Files.writeString(source.resolve("all.txt"), "ab");
    Files.writeString(source.resolve(".DS_Store"), "hidden");

    RunRecord own = open(task("only", Map.of(), new Input("folder", null, null, "source")));

    assertThat(run(own, "only", Progress.SILENT).status()).isEqualTo(CACHED);
  }

  @Test
  void anUpstreamChangeThatLeavesItsOutputEqualRunsNothingElse() throws IOException {
    Task second = task("second", Map.of(), new Input("folder", null, "first", "text"));
    RunRecord before = open(task("first", Map.of("times", "2"), SOURCE), second);
    run(before, "first", Progress.SILENT);
    run(before, "second", Progress.SILENT);
    RunRecord after = open(task("first", Map.of("suffix", "ab"), SOURCE), second);

    assertThat(run(after, "first", Progress.SILENT).status()).isEqualTo(RAN);
    assertThat(run(after, "second", Progress.SILENT).status()).isEqualTo(CACHED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deleted", "cut short", "altered", "manifest cut short"})
  void aDamagedOutputIsMadeAgain(String damage) throws IOException {
    Path folder = temp.resolve("store/outputs/repeat").resolve(runAlone(Map.of()).key());
    Path file = folder.resolve(OUTPUT);
    switch (damage) {
      case "deleted" -> Files.delete(file);
      case "cut short" -> Files.writeString(file, "a");
      case "altered" -> Files.writeString(file, "aB");
      default -> Files.writeString(Path.of(folder + ".json"), "");
    }

    assertThat(runAlone(Map.of()).status()).isEqualTo(RAN);
    assertThat(file).hasContent("ab");
  }

  @Test
  void aForcedTaskRunsAndIfItFailsTheOldOutputStays() throws IOException {
    runAlone(Map.of());
    RunRecord forced = open(task("only", Map.of(), SOURCE));
    forced.force(Set.of("repeat"));
    Progress failing = on(Repeat.WRITTEN, () -> Files.readString(temp.resolve("absent")));

    assertThatThrownBy(() -> run(forced, "only", failing)).hasMessageContaining("absent");
    assertThat(runAlone(Map.of()).status()).isEqualTo(CACHED);
    assertThat(run(forced, "only", Progress.SILENT).status()).isEqualTo(RAN);
  }

  @Test
  void anInputThatAnotherRunReplacedIsNotUsedUnderItsOldDigest() throws IOException {
    Task first = task("first", Map.of(), SOURCE);
    RunRecord record =
        open(first, task("second", Map.of(), new Input("folder", null, "first", "text")));
    String folder = Manifest.folder(first, run(record, "first", Progress.SILENT).key());
    new Manifest(Map.of(OUTPUT, "other"), Map.of(), List.of()).write(store, folder);

    assertThatThrownBy(() -> run(record, "second", Progress.SILENT))
        .hasMessageContaining("replaced the output of first");
    assertThatThrownBy(() -> record.output(first, OUTPUT))
        .hasMessageContaining("replaced the output of first in run " + record.run().id());
  }

  @Test
  void aFailedTaskLeavesItsMessageAndNoOutput() throws IOException {
    Task task = task("only", Map.of(), SOURCE);
    RunRecord record = open(task);
    Progress failing =
        on(
            Repeat.WRITTEN,
            () -> {
              assertThat(record.journal(task).orElseThrow().status()).isEqualTo(RUNNING);
              throw new InputException("line 3 is wrong");
            });

    assertThatThrownBy(() -> run(record, "only", failing)).isInstanceOf(InputException.class);

    assertThat(record.journal(task).orElseThrow())
        .extracting(Journal::status, Journal::error)
        .containsExactly(FAILED, "line 3 is wrong");
    assertThat(temp.resolve("store/outputs/repeat")).isEmptyDirectory();
    assertThat(runAlone(Map.of()).status()).isEqualTo(RAN);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSourceThatChangesIsNotStoredUnderItsOldDigest(boolean whileRead) throws IOException {
    RunRecord record = open(task("only", Map.of(), SOURCE));
    IORunnable change = () -> Files.writeString(source, "changed");
    if (!whileRead) {
      change.run();
    }

    assertThatThrownBy(
            () -> run(record, "only", whileRead ? on(Repeat.WRITTEN, change) : Progress.SILENT))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(source + " changed after the run began");

    Files.writeString(source, "ab");
    assertThat(runAlone(Map.of()).status()).isEqualTo(RAN);
  }

  @Test
  @Timeout(120)
  void twoRunsAtOnceDoSharedWorkOnce() throws Exception {
    RunRecord one = open(task("only", Map.of(), SOURCE));
    RunRecord other = open(task("only", Map.of(), SOURCE));
    CompletableFuture<Boolean> waiting = new CompletableFuture<>();
    FutureTask<Journal> second =
        new FutureTask<>(() -> run(other, "only", on("waiting", () -> waiting.complete(true))));

    Journal first =
        run(
            one,
            "only",
            on(
                Repeat.WRITTEN,
                () -> {
                  new Thread(second).start();
                  waiting.join();
                }));

    assertThat(List.of(first.status(), second.get().status())).containsExactly(RAN, CACHED);
  }

  @Test
  void aRunningTasksJournalIsRewrittenAtMostEveryTwoSeconds() throws IOException {
    Task task = task("only", Map.of(), SOURCE);
    RunRecord record = open(task);
    AtomicLong now = new AtomicLong();
    JournalWriter writer = new JournalWriter(record, task, Progress.SILENT, now::get);
    writer.begin(new Key("repeat", "code", Map.of(), List.of()));

    now.set(1999);
    writer.metric("loss", 1, Double.NaN);
    assertThat(record.journal(task).orElseThrow().metrics()).isEmpty();

    now.set(2000);
    writer.advance("training", 2, 10, "");
    assertThat(record.journal(task).orElseThrow().metrics())
        .containsExactly(new Journal.Metric("loss", 1, Double.NaN, 1999));
  }

  @Test
  void settlingFillsDefaultsAndRefusesBadValues() {
    assertThat(task("t", Map.of("times", "2e-5", "word", "a,b"), SOURCE).options())
        .isEqualTo(
            Map.of(
                "times", "0.00002", "mode", "plain", "suffix", "", "word", "a,b", "threads", "1"));
    assertThatThrownBy(() -> task("t", Map.of("times", "-1"))).isInstanceOf(UsageException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-x", "a --times=2", "@file", "${HOME}", "\"a, b\" = c"})
  void aValueReachesTheStepUnchanged(String value) throws IOException {
    Task task = task("only", Map.of("suffix", value, "word", "x,y"), SOURCE);
    RunRecord record = open(task);

    run(record, "only", Progress.SILENT);

    assertThat(record.output(task, OUTPUT)).hasContent("x+yab" + value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--times", "--times=2", "--"})
  void aValueThatIsAFlagIsRefused(String value) {
    assertThatThrownBy(() -> task("only", Map.of("suffix", value), SOURCE))
        .isInstanceOf(ParameterException.class);
  }

  @Test
  void aNewerStoreOrRunRecordIsRefused() throws IOException {
    byte[] newer = Json.MAPPER.writeValueAsBytes(Map.of("format", Format.CURRENT + 1, "new", 0));
    store.write("runs/later/run.json", newer);
    store.write("store.json", newer);

    assertThatThrownBy(() -> RunRecord.load(store, "later"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("Use a newer yall");
    assertThatThrownBy(() -> LocalStore.open(temp.resolve("store")))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("Use a newer yall");
  }

  private Task task(String name, Map<String, String> options, Input... inputs) {
    Task task = new Task(name, "repeat", options, Stream.of(inputs).toList(), null);
    return steps.named("repeat").settle(task);
  }

  private RunRecord open(Task... tasks) throws IOException {
    return open(
        store, UUID.randomUUID().toString(), Sources.survey(Map.of("source", source)), tasks);
  }

  static RunRecord open(Store store, String id, Sources sources, Task... tasks) throws IOException {
    Run run =
        new Run(
            Format.CURRENT,
            id,
            "test",
            0,
            Json.MAPPER.createObjectNode(),
            "",
            sources.byName(),
            Map.of(),
            List.of(tasks));
    return RunRecord.open(store, run, sources.stamps());
  }

  private Journal run(RunRecord record, String task, Progress progress) throws IOException {
    return new TaskRunner(store, steps).run(record.run().id(), task, progress);
  }

  private Journal runAlone(Map<String, String> options) throws IOException {
    return run(open(task("only", options, SOURCE)), "only", Progress.SILENT);
  }

  static Progress on(String said, IORunnable action) {
    return new Progress() {
      @Override
      public void say(String message) {
        try {
          if (message.startsWith(said)) {
            action.run();
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
