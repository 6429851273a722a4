package yall.cli;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import yall.cli.compare.Verdicts;
import yall.cli.experiment.Settled;
import yall.runner.RunRecord;
import yall.runner.Scratch;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;

/** Executes a rerun on this machine, in a scratch store. */
final class LocalRerun implements Closeable {
  private final Scratch scratch;
  private final Steps steps;

  /** What an execution leaves to be judged, and its exit status. */
  record Execution(Verdicts.Side side, int status) {}

  LocalRerun(String id, Steps steps) throws IOException {
    this.scratch = new Scratch(LocalStore.open(Installation.home()), id);
    this.steps = steps;
  }

  Execution execute(Run run, Sources sources) throws IOException {
    // What this machine or this code cannot do is refused before any work.
    for (Task task : run.tasks()) {
      Settled.settle(task, steps);
    }
    Store store = LocalStore.open(scratch.folder());
    RunRecord record = RunRecord.open(store, run, sources.stamps());
    // A rerun is a check and not a result, so MLflow does not hear of it.
    int status = new LocalRun(store, steps, record, Map.of()).execute();
    return new Execution(PastRun.withFiles(Snapshot.of(record), store), status);
  }

  String location() {
    return scratch.folder().toString();
  }

  void discard() throws IOException {
    scratch.delete();
  }

  @Override
  public void close() throws IOException {
    scratch.close();
  }
}
