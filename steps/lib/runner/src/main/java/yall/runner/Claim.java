package yall.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import yall.runner.record.Ending;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;

/**
 * Tells a run that was killed from one that is going on.
 *
 * <p>A free lock alone proves nothing: a run on a cluster holds none, a local one takes its own a
 * moment after it opens, and a copy of a store has other locks. So a local run, once it has the
 * lock, writes down in which folder it has it.
 */
public final class Claim {
  private Claim() {}

  /** Says that this process executes the run, until the result is closed or the process dies. */
  public static Closeable take(Store store, String id) throws IOException {
    Closeable lock = store.lock(RunRecord.folder(id), () -> {});
    if (store instanceof LocalStore local) {
      store.write(document(id), place(local, id));
    }
    return lock;
  }

  /**
   * Writes the ending of a run whose process died without one. The caller holds the run's lock. The
   * run ends at its last sign of life.
   */
  public static void endIfAbandoned(LocalStore store, RunRecord run) throws IOException {
    String id = run.run().id();
    Optional<byte[]> claimed = store.read(document(id));
    if (run.ending().isPresent()
        || claimed.isEmpty()
        || !Arrays.equals(claimed.get(), place(store, id))) {
      return;
    }
    long last = run.run().started();
    for (Journal journal : Snapshot.of(run).journals().values()) {
      Long finished = journal.finished();
      last = Math.max(last, finished == null ? journal.started() : finished);
      last = journal.metrics().stream().mapToLong(Journal.Metric::time).reduce(last, Math::max);
    }
    run.end(new Ending(Ending.Outcome.STOPPED, last));
  }

  /** The device and inode of the run's folder. */
  private static byte[] place(LocalStore store, String id) throws IOException {
    var folder =
        Files.readAttributes(store.materialise(RunRecord.folder(id)), BasicFileAttributes.class);
    return (folder.fileKey() + "\n").getBytes(UTF_8);
  }

  private static String document(String id) {
    return RunRecord.folder(id) + "/claim.txt";
  }
}
