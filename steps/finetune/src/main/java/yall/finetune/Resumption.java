package yall.finetune;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import yall.finetune.Training.Position;
import yall.model.Learner;
import yall.step.Json;
import yall.step.Progress;
import yall.step.Savepoints;

/**
 * Saves a training's state on a timer, and before the JVM ends on Ctrl-C or SIGTERM. While it is
 * open, such an ending waits for the save.
 */
final class Resumption implements AutoCloseable {
  private final Savepoints savepoints;
  private final String name;
  private final double intervalSeconds;
  private final Progress progress;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread onSignal = new Thread(this::holdUpShutdown);
  private volatile boolean stopping;
  private long savedAt = System.nanoTime();

  /** Only a training with the same {@code fingerprint} goes on from what this one saves. */
  Resumption(Savepoints savepoints, String fingerprint, double intervalSeconds, Progress progress) {
    this.savepoints = savepoints;
    this.name = "unfinished-" + fingerprint.substring(0, 16) + ".safetensors";
    this.intervalSeconds = intervalSeconds;
    this.progress = progress;
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  /** Puts the saved state, if there is one, into the learner. */
  Optional<Position> restore(Learner learner) throws IOException {
    Optional<Path> file = savepoints.load(name);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    if (!Seal.isIntact(file.get())) {
      progress.say("the saved training state is damaged; starting from the beginning");
      return Optional.empty();
    }
    Position position = Json.MAPPER.readValue(learner.restoreState(file.get()), Position.class);
    progress.say("going on from step " + position.step());
    progress.fact("resumed-from-step", Long.toString(position.step()));
    return Optional.of(position);
  }

  /** Saves if it is time to. After a signal it saves and then throws, which ends the training. */
  void offer(Learner learner, Position position) {
    boolean stop = stopping;
    if (!stop && System.nanoTime() - savedAt < intervalSeconds * 1e9) {
      return;
    }
    try {
      String notes = Json.MAPPER.writeValueAsString(position);
      savepoints.save(
          name,
          file -> {
            learner.saveState(file, notes);
            Seal.append(file);
          });
      savedAt = System.nanoTime();
      if (stop) {
        progress.say("saved step " + position.step() + "; the same command goes on from there");
        throw new InterruptedIOException("Stopped.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void holdUpShutdown() {
    stopping = true;
    try {
      closed.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException shuttingDown) {
      // The hook has just been released.
    }
  }
}
