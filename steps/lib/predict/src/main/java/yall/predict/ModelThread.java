package yall.predict;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** The one thread that a model lives on, since libtorch keeps its settings for each thread. */
final class ModelThread {
  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "yall-model");
            thread.setDaemon(true);
            return thread;
          });

  /** Waits for the result, even if interrupted: libtorch cannot be. Throws what the work throws. */
  synchronized <T> T call(Supplier<T> work) {
    if (executor.isShutdown()) {
      throw new IllegalStateException("The model is closed.");
    }
    try {
      return CompletableFuture.supplyAsync(work, executor).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Does one last piece of work, unless the thread has already finished. */
  synchronized void finish(Runnable last) {
    if (!executor.isShutdown()) {
      try {
        CompletableFuture.runAsync(last, executor).join();
      } finally {
        executor.shutdown();
      }
    }
  }
}
