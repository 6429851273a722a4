package yall.cli;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.cli.compare.Change;
import yall.runner.RunRecord;
import yall.runner.record.Ending;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** {@code yall runs}: lists the store's runs. */
@Command(
    name = "runs",
    description = "List the runs in the store, oldest first.",
    footer = {"%nExample:", "  yall runs --json"})
final class RunsCommand extends HelpOption implements Callable<Integer> {
  @Mixin private StoreOption storeOption;

  @Option(names = "--json", description = "Print the runs as a JSON list.")
  private boolean json;

  /** {@code seconds} is null for a run without an ending. */
  private record Row(
      String run,
      String experiment,
      String status,
      String started,
      @Nullable Long seconds,
      int tasks,
      long done,
      long cached,
      @Nullable String commit,
      boolean dirty) {

    List<String> cells() {
      return List.of(
          run,
          experiment,
          status,
          seconds == null ? "" : DurationFormatUtils.formatDuration(1000 * seconds, "H:mm:ss"),
          done + "/" + tasks,
          Long.toString(cached),
          Change.shown(commit) + (dirty ? " dirty" : ""));
    }
  }

  @Override
  public Integer call() throws IOException {
    Store store = storeOption.open();
    List<Row> rows = new ArrayList<>();
    for (String id : RunRecord.ids(store)) {
      try {
        rows.add(row(store, Snapshot.of(RunRecord.load(store, id))));
      } catch (InputException | UsageException unreadable) {
        System.err.println(unreadable.getMessage());
      }
    }
    // A workflow's name says nothing of its age.
    rows.sort(Comparator.comparing(row -> Instant.parse(row.started())));
    if (json) {
      System.out.print(Json.pretty(rows));
    } else if (rows.isEmpty()) {
      System.err.println("The store " + storeOption.location() + " has no runs.");
    } else {
      List<String> heading =
          List.of("run", "experiment", "status", "time", "tasks", "cached", "commit");
      Columns.print(Stream.concat(Stream.of(heading), rows.stream().map(Row::cells)).toList());
    }
    return 0;
  }

  private static Row row(Store store, Snapshot record) throws IOException {
    Run run = record.run();
    Ending ending = record.ending();
    Collection<Journal> journals = record.journals().values();
    return new Row(
        run.id(),
        run.name(),
        ending == null ? unended(store, run) : ending.outcome().name().toLowerCase(Locale.ROOT),
        Instant.ofEpochMilli(run.started()).toString(),
        ending == null ? null : Math.round((ending.time() - run.started()) / 1e3),
        run.tasks().size(),
        journals.stream().filter(Journal::done).count(),
        journals.stream().filter(journal -> journal.status() == Journal.Status.CACHED).count(),
        run.environment().get("git-commit"),
        "true".equals(run.environment().get("git-dirty")));
  }

  /** Without its lock, a run was killed or is going somewhere else. */
  private static String unended(Store store, Run run) throws IOException {
    if (!(store instanceof LocalStore local)) {
      return "unfinished";
    }
    try (Closeable free = local.tryLock(RunRecord.folder(run.id())).orElse(null)) {
      return free == null ? "running" : "unfinished";
    }
  }
}
