package yall.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Function;
import yall.corpus.Workers;

/**
 * Gives each core a batch of its own. That beats sharing each operation between the cores, which
 * then wait for each other at its end.
 */
final class Cores implements AutoCloseable {
  private final int count;
  private final ExecutorService pool;

  Cores(Compute compute) {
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
    Iterator<J> inOrder = jobs.iterator();
    try (Workers<R> workers =
        new Workers<>(count, pool, result -> finished.accept(inOrder.next(), result))) {
      for (J job : jobs) {
        workers.add(0, () -> work.apply(job));
      }
      workers.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    pool.shutdown();
  }
}
