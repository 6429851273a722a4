package yall.cli;

import java.io.IOException;
import java.util.Optional;
import yall.cli.compare.Verdicts;
import yall.runner.RunRecord;
import yall.runner.mlflow.LoggedRecords;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.store.Store;

/** A run that the user has named, with as much of it as can be had here. */
final class PastRun {
  static final String HELP = "A yall run id, or an MLflow run id.";

  private PastRun() {}

  static Verdicts.Side find(String id, Store store) throws IOException {
    Snapshot record =
        LoggedRecords.isId(id)
            ? LoggedRecords.fetch(id, System.getenv())
            : Snapshot.of(RunRecord.load(store, id));
    return withFiles(record, store);
  }

  /** Outputs are found by key and checked by digest, so it does not matter which run made them. */
  static Verdicts.Side withFiles(Snapshot record, Store store) {
    return new Verdicts.Side(
        record,
        (task, name) -> {
          Optional<Journal> journal = record.done(task);
          return journal.isEmpty()
              ? Optional.empty()
              : RunRecord.wholeFile(store, task, journal.get(), name);
        });
  }
}
