package yall.runner.mlflow;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import yall.runner.record.RunView;
import yall.step.Failure;
import yall.step.UsageException;

/**
 * Keeps MLflow up to date with a run's record, on a thread of its own. Nothing that the server does
 * can fail the run or hold up a task. Starting and closing on an old record fills in what the
 * server lacks.
 */
public final class Tracking implements AutoCloseable {

  /**
   * How long things may take.
   *
   * @param interval between replays
   * @param request for one answer
   * @param silence how long {@link #close} waits for a server that says nothing, counted from the
   *     request that it has not answered
   * @param closing how long it waits for one that keeps answering
   */
  record Pace(Duration interval, Duration request, Duration silence, Duration closing) {
    static final Pace USUAL =
        new Pace(
            Duration.ofSeconds(3),
            Duration.ofSeconds(30),
            Duration.ofSeconds(8),
            Duration.ofSeconds(60));
    static final Pace ATTENDED =
        new Pace(USUAL.interval, USUAL.request, Duration.ofSeconds(2), USUAL.closing);
  }

  private final Pace pace;
  private final Consumer<String> say;
  private final CountDownLatch closing = new CountDownLatch(1);
  private @Nullable Thread thread;
  private BooleanSupplier silent = () -> false;

  private volatile @Nullable String address;

  /** Why the server lacks part of the record, or null once the last replay has succeeded. */
  private volatile @Nullable String shortfall = "it is too slow to answer";

  private String where = "MLflow";

  private Tracking(Pace pace, Consumer<String> say) {
    this.pace = pace;
    this.say = say;
  }

  /**
   * Returns at once. Does nothing unless the environment sets {@code MLFLOW_TRACKING_URI}.
   *
   * @param say takes lines for the user, from any thread
   */
  public static Tracking start(RunView run, Map<String, String> environment, Consumer<String> say) {
    return start(run, environment, say, Pace.USUAL);
  }

  /** As {@link #start}, for a run that a person waits for, who can {@code yall sync} later. */
  public static Tracking attended(
      RunView run, Map<String, String> environment, Consumer<String> say) {
    return start(run, environment, say, Pace.ATTENDED);
  }

  static Tracking start(
      RunView run, Map<String, String> environment, Consumer<String> say, Pace pace) {
    Tracking tracking = new Tracking(pace, say);
    try {
      Server.of(environment).ifPresent(server -> tracking.begin(server, run));
    } catch (UsageException e) {
      say.accept(e.getMessage() + ", so this run is not logged to MLflow.");
    }
    return tracking;
  }

  /** The run's page in the MLflow UI, once it is known. */
  public Optional<String> address() {
    return Optional.ofNullable(address);
  }

  /**
   * Makes a last replay, within a bounded time; call it once the run's ending is written. A second
   * caller, such as a shutdown hook, waits for the first.
   */
  @Override
  public synchronized void close() {
    Thread last = thread;
    if (last == null) {
      return;
    }
    thread = null;
    long start = System.nanoTime();
    closing.countDown();
    boolean interrupted = false;
    while (last.isAlive() && within(start, pace.closing()) && !silent.getAsBoolean()) {
      try {
        last.join(50);
      } catch (InterruptedException e) {
        interrupted = true; // A run that is being stopped has most need of this replay.
      }
    }
    String reason = shortfall;
    last.interrupt();
    if (reason != null) {
      say.accept(
          "This run is incomplete in "
              + where
              + ": "
              + reason
              + ". Its results are safe, and `yall sync` logs the rest.");
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void begin(Server server, RunView run) {
    where = "MLflow at " + server.uri();
    Rest rest = new Rest(server, pace.request());
    silent = () -> rest.isSilent(pace.silence());
    Replay replay =
        new Replay(rest, run, server.experiment(), page -> announce(server.uri() + page));
    thread = new Thread(() -> follow(replay), "mlflow");
    thread.setDaemon(true);
    thread.start();
  }

  private void follow(Replay replay) {
    boolean warned = false;
    try {
      do {
        String problem = attempt(replay);
        if (problem != null && !warned && closing.getCount() > 0) {
          warned = true;
          say.accept("Cannot log to " + where + ": " + problem + ". The run goes on; will retry.");
        }
      } while (!closing.await(pace.interval().toMillis(), MILLISECONDS));
      shortfall = attempt(replay);
    } catch (InterruptedException e) {
      // close() has stopped waiting, and has said so.
    }
  }

  /** Returns what went wrong, if anything did. */
  private static @Nullable String attempt(Replay replay) {
    try {
      replay.catchUp();
      return null;
    } catch (IOException | RuntimeException e) {
      return Failure.of(e).message();
    }
  }

  private void announce(String page) {
    if (!page.equals(address)) {
      address = page;
      say.accept("MLflow: " + page);
    }
  }

  private static boolean within(long since, Duration limit) {
    return System.nanoTime() - since < limit.toNanos();
  }
}
