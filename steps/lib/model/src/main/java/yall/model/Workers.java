package yall.model;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Gives each core a batch of its own. That beats sharing each operation between the cores, which
 * then wait for each other at its end.
 */
final class Workers implements AutoCloseable {
  private final int count;
  private final ExecutorService pool;

  Workers(Compute compute) {
    count = compute.device() == Device.CPU ? compute.threads() : 1;
    pool =
        Executors.newFixedThreadPool(
            count,
            loop -> {
              Runnable onOneCore =
                  () -> {
                    Torch.setUpThread(1);
                    loop.run();
                  };
              Thread thread = new Thread(onOneCore, "yall-worker");
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Hands each job's result to {@code finished}, in the jobs' order and on the calling thread. */
  <J, R> void run(List<J> jobs, Function<J, R> work, BiConsumer<J, R> finished) {
    if (count == 1 || jobs.size() < count) {
      jobs.forEach(job -> finished.accept(job, work.apply(job)));
      return;
    }
    AtomicBoolean abandoned = new AtomicBoolean();
    List<CompletableFuture<R>> results = new ArrayList<>();
    for (J job : jobs) {
      results.add(
          CompletableFuture.supplyAsync(
              () -> {
                if (abandoned.get()) {
                  throw new IllegalStateException("Abandoned.");
                }
                return work.apply(job);
              },
              pool));
    }
    try {
      for (int i = 0; i < jobs.size(); i++) {
        finished.accept(jobs.get(i), results.get(i).join());
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      // libtorch cannot be interrupted, and the caller may free the weights next.
      abandoned.set(true);
      results.forEach(result -> result.handle((value, failure) -> true).join());
    }
  }

  @Override
  public void close() {
    pool.shutdown();
  }
}
