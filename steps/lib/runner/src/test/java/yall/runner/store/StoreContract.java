package yall.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import yall.step.Sha256;
import yall.step.UsageException;

/** What every store promises. */
@Timeout(300)
abstract class StoreContract {
  static final String OUTPUT = "outputs/step/key";
  static final Map<String, String> FILES =
      Map.of("table", "rows", "model/weights", "0123456789", "model/y'all + %20.txt", "");

  final ExecutorService threads = Executors.newCachedThreadPool();
  Store store;

  /** This test's store, as another process would open it. */
  abstract Store open() throws IOException;

  /** Changes a file behind the store's back. */
  abstract void overwrite(String name, String content) throws IOException;

  @BeforeEach
  void openStore() throws IOException {
    store = open();
  }

  @AfterEach
  void stopThreads() {
    threads.shutdownNow();
  }

  @Test
  void aDocumentIsAbsentThenWrittenThenReplaced() throws IOException {
    assertThat(store.read("runs/1/run.json")).isEmpty();
    assertThat(store.readFile("runs/1/run.json")).isEmpty();
    for (String content : List.of("first", "other", "")) {
      open().write("runs/1/run.json", content.getBytes(UTF_8));
      assertThat(store.read("runs/1/run.json").orElseThrow()).asString(UTF_8).isEqualTo(content);
      assertThat(store.readFile("runs/1/run.json").orElseThrow()).hasContent(content);
    }
  }

  @Test
  void aLargeFileComesBackWhole() throws IOException {
    byte[] weights = new byte[(32 << 20) + 1];
    new Random(1).nextBytes(weights);
    Map<String, String> digests = new TreeMap<>();
    store.publish(
        OUTPUT,
        draft -> {
          Files.write(draft.resolve("weights"), weights);
          digests.putAll(Content.list(draft));
        });
    store.writeFile("checkpoint", file -> Files.write(file, weights));

    assertThat(open().holds(OUTPUT, digests)).isTrue();
    assertThat(Content.list(open().materialise(OUTPUT))).isEqualTo(digests);
    assertThat(Sha256.of(open().readFile("checkpoint").orElseThrow()))
        .isEqualTo(digests.get("weights"));
  }

  @Test
  void anAuthorThatFailsLeavesNothing() throws IOException {
    store.write("checkpoint", "old".getBytes(UTF_8));
    assertThatThrownBy(() -> store.writeFile("checkpoint", StoreContract::writeThenFail))
        .hasMessage("failed");
    assertThatThrownBy(() -> store.publish(OUTPUT, draft -> writeThenFail(draft.resolve("half"))))
        .hasMessage("failed");

    assertThat(store.readFile("checkpoint").orElseThrow()).hasContent("old");
    assertThat(store.list("outputs/step")).isEmpty();
  }

  @Test
  void aPublishedFolderIsReadWholeOrInPart() throws IOException {
    Map<String, String> digests = publish(store, FILES);

    assertThat(Content.list(open().materialise(OUTPUT))).isEqualTo(digests);
    assertThat(open().materialise(OUTPUT, "table", digests))
        .hasFileName("table")
        .hasContent("rows");
    assertThat(open().materialise(OUTPUT, "model", digests).toFile().list())
        .containsExactlyInAnyOrder("weights", "y'all + %20.txt");
  }

  @Test
  void publishingAgainLeavesNoneOfTheOldFiles() throws IOException {
    Map<String, String> old = publish(store, FILES);
    store.materialise(OUTPUT);
    Map<String, String> digests = publish(open(), Map.of("table", "more"));

    assertThat(store.holds(OUTPUT, old)).isFalse();
    assertThat(Content.list(store.materialise(OUTPUT))).isEqualTo(digests);
  }

  @Test
  void aShortenedAlteredOrDeletedFileIsNoticed() throws IOException {
    Map<String, String> digests = publish(store, FILES);
    assertThat(store.holds(OUTPUT, digests)).isTrue();
    for (String damaged : List.of("01234", "0123456780")) {
      overwrite(OUTPUT + "/model/weights", damaged);
      assertThat(store.holds(OUTPUT, digests)).isFalse();
    }
    overwrite(OUTPUT + "/model/weights", "0123456789");
    assertThat(store.holds(OUTPUT, digests)).isTrue();
    store.delete(OUTPUT + "/table");
    assertThat(store.holds(OUTPUT, digests)).isFalse();
  }

  @Test
  void aMixOfTwoWritersFilesIsNeitherOnesOutput() throws IOException {
    Map<String, String> first = publish(store, Map.of("a", "1", "b", "1"));
    Map<String, String> second = publish(open(), Map.of("a", "2", "b", "2"));
    overwrite(OUTPUT + "/b", "1");

    assertThat(open().holds(OUTPUT, first)).isFalse();
    assertThat(open().holds(OUTPUT, second)).isFalse();
  }

  @Test
  void listingAndDeletingStopAtTheFoldersEdge() throws IOException {
    publish(store, FILES);
    store.write(OUTPUT + ".json", new byte[1]);
    store.write(OUTPUT + "2/table", new byte[1]);
    assertThat(store.list(OUTPUT)).containsExactly("model", "table");
    assertThat(store.list("outputs/step")).containsExactly("key", "key.json", "key2");

    store.delete(OUTPUT);
    store.delete("never/there");
    assertThat(store.list(OUTPUT)).isEmpty();
    assertThat(store.list("outputs/step")).containsExactly("key.json", "key2");
  }

  @Test
  @SuppressWarnings("try") // the lock is only held
  void runsThatWantOneKeyTakeTurns() throws Exception {
    CountDownLatch othersWait = new CountDownLatch(2);
    AtomicInteger inside = new AtomicInteger();
    Callable<Integer> run =
        () -> {
          try (Closeable lock = open().lock(OUTPUT, othersWait::countDown)) {
            inside.incrementAndGet();
            othersWait.await();
            store.lock(OUTPUT + Thread.currentThread().getName(), () -> {}).close();
            return inside.getAndDecrement();
          }
        };
    for (Future<Integer> holders : threads.invokeAll(List.of(run, run, run))) {
      assertThat(holders.get()).isOne();
    }
  }

  @Test
  void aStoreOfANewerFormatIsRefused() throws IOException {
    overwrite("store.json", "{\"format\": 99}");
    assertThatThrownBy(this::open).isInstanceOf(UsageException.class).hasMessageContaining("99");
  }

  static Map<String, String> publish(Store store, Map<String, String> files) throws IOException {
    Map<String, String> digests = new TreeMap<>();
    store.publish(
        OUTPUT,
        draft -> {
          for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = draft.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
          }
          digests.putAll(Content.list(draft));
        });
    return digests;
  }

  private static void writeThenFail(Path file) throws IOException {
    Files.writeString(file, "half");
    throw new IOException("failed");
  }
}
