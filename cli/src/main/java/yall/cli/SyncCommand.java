package yall.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import yall.runner.Claim;
import yall.runner.RunRecord;
import yall.runner.mlflow.Sync;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.Failure;
import yall.step.InputException;
import yall.step.UsageException;

/** {@code yall sync}: replays the store's ended runs into MLflow. */
@Command(
    name = "sync",
    description = "Log to MLflow what it missed, and close the runs that were killed.",
    footer = {"%nExample:", "  MLFLOW_TRACKING_URI=http://127.0.0.1:5000 yall sync"})
final class SyncCommand extends HelpOption implements Callable<Integer> {
  @Parameters(
      paramLabel = "RUN",
      description = "Runs to log, even if they were deleted in MLflow (default: all the others).")
  private List<String> named = new ArrayList<>();

  @Mixin private StoreOption storeOption;

  private int status;

  @Override
  @SuppressWarnings("try") // the lock is only held
  public Integer call() throws IOException {
    Store store = storeOption.open();
    for (String id : named) {
      RunRecord.load(store, id); // A mistyped id is refused before anything is sent.
    }
    List<String> ids = named.isEmpty() ? RunRecord.ids(store) : named;
    if (ids.isEmpty()) {
      System.err.println("The store has no runs.");
      return 0;
    }
    // Two at once could each create the same run on the server.
    try (Closeable turn =
        store.lock("sync", () -> System.err.println("waiting for another sync"))) {
      Sync sync = Sync.to(System.getenv());
      for (String id : ids) {
        try {
          System.out.println(id + "  " + sync(sync, store, RunRecord.load(store, id)));
        } catch (InputException | UsageException unreadable) {
          status = Failure.report(unreadable, System.err);
        }
      }
    }
    return status;
  }

  /** A run that may be alive is left to its own process, which is the one that logs it. */
  private String sync(Sync sync, Store store, RunRecord run) throws IOException {
    if (store instanceof LocalStore local) {
      try (Closeable lock = local.tryLock(RunRecord.folder(run.run().id())).orElse(null)) {
        if (lock == null) {
          return "running";
        }
        Claim.endIfAbandoned(local, run);
      }
    }
    if (run.ending().isEmpty()) {
      return "unfinished  it may be running elsewhere";
    }
    Sync.Result result = sync.log(run, !named.isEmpty());
    if (result.verdict() == Sync.Verdict.INCOMPLETE) {
      status = Failure.OTHER;
    }
    return (result.verdict().name().toLowerCase(Locale.ROOT) + "  " + result.detail()).strip();
  }
}
