package yall.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import yall.runner.store.Bucket.Version;
import yall.step.UsageException;

/**
 * A lock in a bucket: an object that its holder keeps rewriting. A waiter takes it over once it has
 * watched it stay unchanged for a whole term, so a dead holder blocks nobody and no clocks have to
 * agree. It saves work; an output's soundness rests on digests and not on this.
 */
final class Lease implements Closeable {
  private static final int RENEWALS_IN_A_TERM = 6;
  private static final int LOOKS_IN_A_TERM = 30;

  private final Bucket bucket;
  private final String name;
  private final Duration term;
  private final Thread onShutdown = new Thread(this::release);
  private Optional<Version> held;

  private Lease(Bucket bucket, String name, Duration term, Optional<Version> held) {
    this.bucket = bucket;
    this.name = name;
    this.term = term;
    this.held = held;
  }

  static Lease take(Bucket bucket, String name, Duration term, Runnable onWait) throws IOException {
    Optional<Version> held = bucket.putIfStill(Optional.empty(), name, nonce());
    if (held.isEmpty()) {
      onWait.run();
    }
    Optional<Version> watched = Optional.empty();
    long since = System.nanoTime();
    while (held.isEmpty()) {
      pause(term.dividedBy(LOOKS_IN_A_TERM));
      Optional<Version> seen = bucket.version(name);
      if (!seen.equals(watched)) {
        watched = seen;
        since = System.nanoTime();
      }
      if (seen.isEmpty() || System.nanoTime() - since > term.toNanos()) {
        held = bucket.putIfStill(seen, name, nonce());
      }
    }
    Lease lease = new Lease(bucket, name, term, held);
    Runtime.getRuntime().addShutdownHook(lease.onShutdown);
    lease.renewLater();
    return lease;
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook finds nothing left to do.
    }
  }

  private void renewLater() {
    long delay = term.dividedBy(RENEWALS_IN_A_TERM).toMillis();
    // Not the common pool, which a step may keep busy.
    CompletableFuture.delayedExecutor(delay, MILLISECONDS, task -> new Thread(task).start())
        .execute(this::renew);
  }

  private synchronized void renew() {
    if (held.isPresent()) {
      try {
        held = bucket.putIfStill(held, name, nonce());
      } catch (IOException | UsageException outage) {
        // The next renewal may get through in time.
      }
      renewLater();
    }
  }

  private synchronized void release() {
    try {
      if (held.isPresent() && held.equals(bucket.version(name))) {
        bucket.delete(name);
      }
    } catch (IOException | UsageException outage) {
      // The lease lapses by itself, and the work that it guarded is done.
    }
    held = Optional.empty();
  }

  private static byte[] nonce() {
    return UUID.randomUUID().toString().getBytes(UTF_8);
  }

  private static void pause(Duration time) throws InterruptedIOException {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Stopped.");
    }
  }
}
