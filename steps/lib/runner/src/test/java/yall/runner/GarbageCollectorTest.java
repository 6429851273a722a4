package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.runner.GarbageCollector.Item;
import yall.runner.GarbageCollector.Kind;
import yall.runner.GarbageCollector.Policy;
import yall.runner.record.Ending;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.step.Progress;

class GarbageCollectorTest {
  private static final Policy DEFAULT = new Policy(Set.of(), 0, false);
  private static final Policy EVERYTHING = new Policy(Set.of(), Long.MAX_VALUE, true);

  @TempDir Path temp;
  private final Steps steps = Steps.load();
  private LocalStore store;

  @BeforeEach
  void setUp() throws IOException {
    store = LocalStore.open(temp);
  }

  @Test
  void byDefaultRunsAndTheirOutputsStay() throws IOException {
    finish("old", "a");
    store.write("outputs/repeat/.DS_Store", new byte[1]);

    assertThat(collect(DEFAULT)).isEmpty();
    assertThat(finish("new", "a").status()).isEqualTo(Journal.Status.CACHED);
  }

  @Test
  void aRemovedRunTakesOnlyWhatNoOtherRunNames() throws IOException {
    Journal shared = finish("first", "a");
    finish("second", "a");
    Journal own = finish("third", "four");

    List<Item> freed = collect(new Policy(Set.of("first", "third"), 0, false));

    assertThat(freed)
        .extracting(Item::name)
        .containsExactly("runs/first", "runs/third", folder(own));
    assertThat(freed.get(2).bytes()).isEqualTo(4);
    assertThat(RunRecord.ids(store)).containsExactly("second");
    assertThat(store.list("outputs/repeat")).containsExactly(shared.key(), shared.key() + ".json");
  }

  @Test
  void aDryRunNamesTheSameAndDeletesNothing() throws IOException {
    finish("old", "a");

    List<Item> planned = GarbageCollector.collect(store, EVERYTHING, true);

    assertThat(planned).hasSize(2).isEqualTo(collect(EVERYTHING));
  }

  @Test
  void ageSparesRecentRunsAndThoseWithoutAnEnding() throws IOException {
    finish("ended", "a");
    run(open("going", "b"), Progress.SILENT);

    assertThat(collect(new Policy(Set.of(), System.currentTimeMillis() - 3_600_000, false)))
        .isEmpty();
    collect(EVERYTHING);
    assertThat(RunRecord.ids(store)).containsExactly("going");
  }

  @Test
  @SuppressWarnings("try") // the lock is only held
  void aLiveRunCannotBeRemoved() throws IOException {
    finish("live", "a");
    try (Closeable lock = store.lock(RunRecord.folder("live"), () -> {})) {
      assertThat(collect(EVERYTHING)).isEmpty();
      assertThatThrownBy(() -> collect(new Policy(Set.of("live"), 0, false)))
          .hasMessageContaining("still going");
    }
  }

  @Test
  void theMemoGoesByDefault() throws IOException {
    store.write("memo/repeat/code/key", new byte[7]);

    assertThat(collect(DEFAULT)).containsExactly(new Item(GarbageCollector.Kind.MEMO, "memo", 7));
    assertThat(temp.resolve("memo")).doesNotExist();
  }

  @Test
  void aTaskAtWorkKeepsItsDraftItsUnfinishedStateAndTheMemo() throws IOException {
    RunRecord record = open("live", "a");
    List<List<Item>> freed = new ArrayList<>();
    IORunnable meanwhile =
        () -> {
          String key = record.journal(record.task("only")).orElseThrow().key();
          store.write("unfinished/repeat/" + key + "/state", new byte[1]);
          store.write("memo/repeat/code/key", new byte[1]);
          freed.add(collect(EVERYTHING));
        };

    run(record, TaskRunnerTest.on(Repeat.WRITTEN, meanwhile));

    assertThat(freed).containsExactly(List.of());
    assertThat(record.output(record.task("only"), "text/all.txt")).hasContent("a");
  }

  @Test
  void whatAKilledRunLeftIsFreedButItsTrainingOnlyOnRequest() throws IOException {
    RunRecord record = open("killed", "a");
    Key key = new Key("repeat", "code", Map.of(), List.of());
    new JournalWriter(record, record.task("only"), Progress.SILENT, () -> 0).begin(key);
    store.write("outputs/repeat/.draft-1/half", new byte[3]);
    store.write("unfinished/repeat/" + key.digest() + "/state", new byte[5]);
    store.write("unfinished/repeat/" + key.digest() + "/.draft-2", new byte[2]);
    store.write("unfinished/repeat/nobodys/.draft-3", new byte[7]);

    assertThat(collect(DEFAULT))
        .containsExactly(
            new Item(Kind.UNFINISHED, "unfinished/repeat/nobodys", 7),
            new Item(Kind.DRAFT, "outputs/repeat/.draft-1", 3),
            new Item(Kind.DRAFT, "unfinished/repeat/" + key.digest() + "/.draft-2", 2));
    assertThat(collect(EVERYTHING)).extracting(Item::bytes).containsExactly(5L);
  }

  @Test
  void aScratchStoreStaysWhileItIsOpen() throws IOException {
    try (Scratch scratch = new Scratch(store, "x")) {
      LocalStore.open(scratch.folder());
      assertThat(collect(DEFAULT)).isEmpty();
    }
    assertThat(collect(DEFAULT)).extracting(Item::name).containsExactly("scratch/x");
  }

  @Test
  void aDamagedRecordStopsCollectionUntilItIsRemoved() throws IOException {
    Journal journal = finish("damaged", "a");
    store.write("runs/damaged/run.json", new byte[0]);

    assertThatThrownBy(() -> collect(DEFAULT)).hasMessageContaining("yall gc --remove damaged");
    assertThat(temp.resolve(folder(journal))).exists();
    assertThat(collect(new Policy(Set.of("damaged"), 0, false))).hasSize(2);
  }

  private List<Item> collect(Policy policy) throws IOException {
    return GarbageCollector.collect(store, policy, false);
  }

  private static String folder(Journal journal) {
    return Manifest.folder("repeat", journal.key());
  }

  private Journal finish(String id, String word) throws IOException {
    RunRecord record = open(id, word);
    Journal journal = run(record, Progress.SILENT);
    record.end(Ending.Outcome.FINISHED);
    return journal;
  }

  private RunRecord open(String id, String word) throws IOException {
    Task task = new Task("only", "repeat", Map.of("word", word), List.of(), null);
    return TaskRunnerTest.open(store, id, Sources.survey(Map.of()), task);
  }

  private Journal run(RunRecord record, Progress progress) throws IOException {
    return new TaskRunner(store, steps).run(record.run().id(), "only", progress);
  }
}
