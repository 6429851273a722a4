package yall.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import yall.runner.Claim;
import yall.runner.RunRecord;
import yall.runner.Shutdown;
import yall.runner.Steps;
import yall.runner.TaskRunner;
import yall.runner.mlflow.Tracking;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.Store;
import yall.step.ConsoleProgress;
import yall.step.Failure;

/**
 * Executes a run's tasks one after another in this JVM, so that Java and libtorch start once. Each
 * training already uses every core, so running two at once would gain nothing.
 */
final class LocalRun {
  private final RunRecord record;
  private final TaskRunner runner;
  private final Tracking tracking;

  /** Held until the process ends, so that others can tell a live run from a killed one. */
  @SuppressWarnings("UnusedVariable")
  private final Closeable alive;

  private boolean ended;

  /** {@code environment} names the MLflow server, if there is to be one. */
  LocalRun(Store store, Steps steps, RunRecord record, Map<String, String> environment)
      throws IOException {
    // Now, so that a rebuild during a long run cannot put new digests on the code loaded here.
    for (Task task : record.run().tasks()) {
      steps.named(task.step()).code();
    }
    this.record = record;
    this.alive = Claim.take(store, record.run().id());
    this.runner = TaskRunner.withMemo(store, steps);
    System.err.println("run " + record.run().id() + " of " + record.run().name());
    this.tracking = Tracking.attended(record, environment, System.err::println);
  }

  /** Runs up to the first failure, which it reports. Returns the exit status. */
  int execute() {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> end(Outcome.STOPPED)));
    for (Task task : record.run().tasks()) {
      try (ConsoleProgress progress = new ConsoleProgress(task.name())) {
        progress.say(verdict(runner.run(record.run().id(), task.name(), progress)));
      } catch (IOException | RuntimeException | Error error) {
        return fail(task, error);
      }
    }
    end(Outcome.FINISHED);
    return 0;
  }

  /** The run's page in MLflow. */
  Optional<String> address() {
    return tracking.address();
  }

  private int fail(Task task, Throwable error) {
    if (Shutdown.begun()) {
      // The task failed only because its draft was taken away.
      end(Outcome.STOPPED);
      return Failure.OTHER;
    }
    end(Outcome.FAILED);
    System.err.println(task.name() + ": failed");
    return Failure.report(error, System.err);
  }

  private synchronized void end(Outcome outcome) {
    if (ended) {
      return;
    }
    ended = true;
    try (tracking) {
      record.end(outcome);
    } catch (IOException e) {
      System.err.println("The end of the run was not recorded: " + Failure.of(e).message());
    }
  }

  private static String verdict(Journal journal) {
    Long finished = journal.finished();
    return journal.status() == Journal.Status.CACHED || finished == null
        ? "cached"
        : String.format(Locale.ROOT, "ran in %.1f s", (finished - journal.started()) / 1e3);
  }
}
