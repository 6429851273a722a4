package yall.twitter;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.ByteSearch;
import yall.corpus.TextInput;
import yall.step.InputException;
import yall.step.Progress;

/** Streams a file of posts through several threads, a block at a time. */
final class PostFile {
  static final int BLOCK_BYTES = 256 << 10;

  private PostFile() {}

  /**
   * Applies {@code work} to each block on some thread, and gives the results to {@code sink} on
   * this one, in the file's order. Only a few blocks for each thread are in memory at once.
   */
  static <R> void read(
      Path file,
      int threads,
      Function<Block.Records, R> work,
      IOConsumer<R> sink,
      String activity,
      Progress progress)
      throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try (InputStream in = TextInput.bytes(file, java.nio.charset.StandardCharsets.UTF_8)) {
      Deque<CompletableFuture<R>> pending = new ArrayDeque<>();
      long size = Files.size(file);
      long done = 0;
      long line = 1;
      byte[] rest = {};
      for (boolean more = true; more; ) {
        byte[] bytes = Arrays.copyOf(rest, BLOCK_BYTES);
        int filled = rest.length + in.readNBytes(bytes, rest.length, BLOCK_BYTES - rest.length);
        more = filled == BLOCK_BYTES;
        int length = more ? Block.endOfRecords(bytes) : filled;
        if (more && length == 0) {
          throw new InputException(
              "%s:%s: no post ends in the next 256 KiB; give UTF-8 text of the form %s."
                  .formatted(file, line, Block.FORMAT));
        }
        Block block = new Block(bytes, length, line);
        pending.add(CompletableFuture.supplyAsync(() -> work.apply(block.parse()), pool));
        rest = Arrays.copyOfRange(bytes, length, filled);
        line += lineBreaks(bytes, length);
        done += length;
        while (pending.size() > (more ? 4 * threads : 0)) {
          sink.accept(pending.remove().join());
        }
        progress.advance(activity, done, size, "");
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static int lineBreaks(byte[] bytes, int length) {
    int count = 0;
    for (int at = 0; (at = ByteSearch.find(bytes, at, length, '\n')) < length; at++) {
      count++;
    }
    return count;
  }
}
