package yall.corpus;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/**
 * Does batches of work on several threads, and gives the results to a sink on the calling thread,
 * in the order of the batches. Only a few batches for each thread are in memory at once.
 */
public final class Workers<R> implements AutoCloseable {
  /** One thread reads and writes, and cannot feed more workers than this. */
  private static final int MAX_THREADS = 16;

  private static final int MAX_PENDING_BYTES = 16 << 20;

  private record Pending<R>(long bytes, CompletableFuture<R> result) {}

  private final ExecutorService pool;
  private final int maxPending;
  private final IOConsumer<R> sink;
  private final Deque<Pending<R>> pending = new ArrayDeque<>();
  private long pendingBytes;

  public Workers(int threads, IOConsumer<R> sink) {
    this.pool = Executors.newFixedThreadPool(threads);
    this.maxPending = 4 * threads;
    this.sink = sink;
  }

  /** How many threads suit this machine. */
  public static int threads() {
    return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
  }

  /** Starts on a batch that holds about {@code bytes} of input. */
  public void add(long bytes, Supplier<R> work) throws IOException {
    pending.add(new Pending<>(bytes, CompletableFuture.supplyAsync(work, pool)));
    pendingBytes += bytes;
    while (pending.size() > maxPending || pendingBytes > MAX_PENDING_BYTES) {
      passOldest();
    }
  }

  /** Waits until the sink has had every result. */
  public void finish() throws IOException {
    while (!pending.isEmpty()) {
      passOldest();
    }
  }

  private void passOldest() throws IOException {
    Pending<R> oldest = pending.remove();
    pendingBytes -= oldest.bytes();
    sink.accept(oldest.result().join());
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
