package yall.corpus;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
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

  private final Executor pool;
  private final Runnable release;
  private final int maxPending;
  private final IOConsumer<R> sink;
  private final Deque<Pending<R>> pending = new ArrayDeque<>();
  private long pendingBytes;
  private volatile boolean closed;

  public Workers(int threads, IOConsumer<R> sink) {
    this(threads, Executors.newFixedThreadPool(threads), ExecutorService::shutdown, sink);
  }

  /** Works on a pool that outlives it. */
  public Workers(int threads, ExecutorService pool, IOConsumer<R> sink) {
    this(threads, pool, unused -> {}, sink);
  }

  private Workers(
      int threads, ExecutorService pool, Consumer<ExecutorService> release, IOConsumer<R> sink) {
    this.pool = pool;
    this.release = () -> release.accept(pool);
    this.maxPending = 4 * threads;
    this.sink = sink;
  }

  /** How many threads suit this machine. */
  public static int threads() {
    return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
  }

  /** Starts on a batch that holds about {@code bytes} of input. */
  public void add(long bytes, Supplier<R> work) throws IOException {
    Supplier<R> unlessClosed =
        () -> {
          if (closed) {
            throw new CancellationException();
          }
          return work.get();
        };
    pending.add(new Pending<>(bytes, CompletableFuture.supplyAsync(unlessClosed, pool)));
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
    try {
      sink.accept(oldest.result().join());
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /**
   * Drops the batches that have not begun and waits for the rest, so what they use can be freed.
   */
  @Override
  public void close() {
    closed = true;
    pending.forEach(each -> each.result().handle((value, failure) -> true).join());
    release.run();
  }
}
