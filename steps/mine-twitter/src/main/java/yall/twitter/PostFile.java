package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import yall.step.Progress;

/**
 * A file of posts, which streams through several threads a batch at a time.
 *
 * @param name what the examples call it, unique among the inputs
 */
record PostFile(Path path, String name, Charset charset, PostReader reader) {
  private static final int MAX_PENDING_BYTES = PostReader.MAX_RECORD_BYTES;

  private record Pending<R>(long bytes, CompletableFuture<R> result) {}

  /**
   * Applies {@code work} to each batch on some thread, and gives the results to {@code sink} on
   * this one, in the file's order. Only a few batches for each thread are in memory at once.
   */
  <R> void read(
      int threads,
      Function<Records, R> work,
      IOConsumer<R> sink,
      String activity,
      Progress progress)
      throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Deque<Pending<R>> pending = new ArrayDeque<>();
      long size = Files.size(path);
      long[] done = {0};
      reader.read(
          path,
          charset,
          batch -> {
            pending.add(
                new Pending<>(
                    batch.bytes(),
                    CompletableFuture.supplyAsync(() -> work.apply(batch.records().get()), pool)));
            while (pending.size() > 4 * threads
                || pending.stream().mapToLong(Pending::bytes).sum() > MAX_PENDING_BYTES) {
              sink.accept(pending.remove().result().join());
            }
            done[0] += batch.bytes();
            // A packed file soon outgrows its size, and its true length is unknown.
            progress.advance(activity + " " + name, done[0], done[0] > size ? 0 : size, "");
          });
      for (Pending<R> batch : pending) {
        sink.accept(batch.result().join());
      }
    } finally {
      pool.shutdownNow();
    }
  }
}
