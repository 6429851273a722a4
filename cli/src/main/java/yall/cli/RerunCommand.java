package yall.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.compile.Order;
import yall.cli.compare.Verdict;
import yall.cli.compare.Verdict.Outcome;
import yall.cli.compare.Verdicts;
import yall.runner.Shutdown;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.LocalStore;
import yall.step.Failure;
import yall.step.Json;
import yall.step.UsageException;

/** {@code yall rerun}: repeats a run's recorded tasks in an empty store, and judges each. */
@Command(
    name = "rerun",
    description = {
      "Compute a run again from its inputs, and say whether each task came out the same.",
      "The exit status is 1 if one is different."
    },
    footer = {
      "%nExample:",
      "  yall rerun 20270103-091500-3fa9c1 --data corpora",
      "  yall rerun sample-x7k2p --cluster"
    })
final class RerunCommand extends ClusterCommand {
  private final Steps steps = Steps.load();

  @Parameters(paramLabel = "RUN", description = PastRun.HELP)
  private String id;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "A folder that has the run's input files.")
  private @Nullable Path data;

  @Option(
      names = "--device",
      paramLabel = "cpu|cuda",
      description = "Use this instead of the recorded device.")
  private @Nullable String device;

  @Option(
      names = "--tolerance",
      paramLabel = "POINTS",
      defaultValue = "2",
      description =
          "How far an accuracy may move on other hardware, in percentage points (default: ${DEFAULT-VALUE}).")
  private double tolerance;

  @Option(
      names = "--cluster",
      description = "Compute on Argo Workflows, in the images that the run had.")
  private boolean cluster;

  @Mixin private SiteOptions siteOptions;
  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print the verdicts as one JSON object.")
  private boolean json;

  /** {@code scratch} is where the new outputs were kept, if they were. */
  private record Report(
      String run, double tolerance, List<Verdict> tasks, @Nullable String scratch) {}

  @Override
  public Integer call() throws IOException {
    if (!(tolerance >= 0 && tolerance <= 100)) {
      throw new UsageException("--tolerance takes percentage points from 0 to 100.");
    }
    ExperimentOptions.requireFolder(data);
    if (cluster) {
      return super.call();
    }
    for (String option : List.of("--registry", "--tag", "--store", "--namespace")) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new UsageException(option + " describes a cluster. Add --cluster, or leave it out.");
      }
    }
    return callHere();
  }

  @Override
  int call(Argo argo) throws IOException {
    ClusterRerun executor = new ClusterRerun(argo, siteOptions.site());
    Snapshot original = executor.find(id).withoutCurves();
    Run recorded = original.run();
    List<Task> tasks = pinnedTasks(original);
    // What the run uploaded is in the store under its digest, whatever became of the user's copy.
    boolean atHand =
        data != null || recorded.sources().values().stream().anyMatch(s -> s.upload() == null);
    Map<String, Run.Source> sources =
        atHand ? findSources(recorded).uploaded() : recorded.sources();
    ClusterRerun.Execution execution =
        executor.execute(original, new Order.Recorded(again(recorded, sources, tasks), atHand));
    Snapshot repeat = execution.record().orElse(null);
    if (repeat == null) {
      return execution.status();
    }
    warnOfOtherCode(original, task -> repeat.done(task).map(Journal::code));
    Verdicts.Outputs none = (task, file) -> Optional.empty();
    List<Verdict> verdicts =
        Verdicts.of(new Verdicts.Side(original, none), new Verdicts.Side(repeat, none), tolerance);
    print(new Report(recorded.id(), tolerance, verdicts, null));
    return exitStatus(execution.status(), verdicts);
  }

  private int callHere() throws IOException {
    Verdicts.Side original = PastRun.find(id, LocalStore.inspect(Installation.home()));
    Run recorded = original.record().run();
    warnOfOtherCode(original.record(), task -> Optional.of(steps.named(task.step()).code()));
    List<Task> tasks = pinnedTasks(original.record());
    Sources sources = findSources(recorded);

    Run run = again(recorded, sources.byName(), tasks);
    try (LocalRerun executor = new LocalRerun(run.id(), steps)) {
      LocalRerun.Execution repeat = executor.execute(run, sources);
      if (Shutdown.begun()) {
        return repeat.status();
      }
      List<Verdict> verdicts = Verdicts.of(original, repeat.side(), tolerance);
      boolean different = anyDifferent(verdicts);
      if (!different) {
        executor.discard();
      }
      print(new Report(recorded.id(), tolerance, verdicts, different ? executor.location() : null));
      return exitStatus(repeat.status(), verdicts);
    }
  }

  private Sources findSources(Run recorded) throws IOException {
    return PinnedSources.find(recorded, data, Installation.current().sample());
  }

  private static Run again(Run recorded, Map<String, Run.Source> sources, List<Task> tasks) {
    Instant now = Instant.now();
    return new Run(
        Format.CURRENT,
        RunCommand.id(now),
        recorded.name(),
        now.toEpochMilli(),
        recorded.experiment(),
        recorded.note(),
        sources,
        Installation.current().environment(),
        tasks);
  }

  private static boolean anyDifferent(List<Verdict> verdicts) {
    return verdicts.stream().anyMatch(verdict -> verdict.outcome() == Outcome.DIFFERENT);
  }

  private static int exitStatus(int ofExecution, List<Verdict> verdicts) {
    return ofExecution == 0 && anyDifferent(verdicts) ? Failure.OTHER : ofExecution;
  }

  /** {@code code} gives the digest of the code that repeats a task, if that is known. */
  private static void warnOfOtherCode(Snapshot original, IOFunction<Task, Optional<String>> code)
      throws IOException {
    Set<String> changed = new TreeSet<>();
    for (Task task : original.run().tasks()) {
      Optional<String> was = original.done(task).map(Journal::code);
      if (was.isPresent() && !code.apply(task).orElse(was.get()).equals(was.get())) {
        changed.add(task.step());
      }
    }
    if (!changed.isEmpty()) {
      Map<String, String> environment = original.run().environment();
      System.err.printf(
          "The code of %s is not the run's. The run was made by commit %s%s.%n",
          String.join(", ", changed),
          environment.get("git-commit"),
          "true".equals(environment.get("git-dirty")) ? ", with uncommitted changes" : "");
    }
  }

  /** The tasks that finished, each with the threads and precision that made its output. */
  private List<Task> pinnedTasks(Snapshot original) {
    List<Task> tasks = new ArrayList<>();
    for (Task task : original.run().tasks()) {
      original.done(task).ifPresent(journal -> tasks.add(pin(task, journal)));
    }
    int left = original.run().tasks().size() - tasks.size();
    if (tasks.isEmpty()) {
      throw new UsageException(
          "The record of run %s has no finished task. MLflow gets them when a run ends."
              .formatted(id));
    } else if (left > 0) {
      System.err.println("The run did not finish " + left + " of its tasks; they are left out.");
    }
    return tasks;
  }

  private Task pin(Task task, Journal journal) {
    Map<String, String> options = new TreeMap<>(task.options());
    options.computeIfPresent("threads", journal.facts()::getOrDefault);
    options.computeIfPresent("precision", journal.facts()::getOrDefault);
    options.computeIfPresent("device", (name, was) -> device == null ? was : device);
    return new Task(task.name(), task.step(), options, task.inputs(), task.cell());
  }

  private void print(Report report) throws IOException {
    if (json) {
      System.out.print(Json.pretty(report));
      return;
    }
    List<List<String>> rows = new ArrayList<>();
    Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
    for (Verdict verdict : report.tasks()) {
      counts.merge(verdict.outcome(), 1, Integer::sum);
      String compared = String.join(", ", verdict.compared());
      rows.add(
          List.of(
              verdict.task(),
              verdict.outcome() + (compared.isEmpty() ? "" : " (compared: " + compared + ")")));
      details(verdict).forEach(line -> rows.add(List.of("", "  " + line)));
    }
    Columns.print(rows);
    List<String> totals = new ArrayList<>();
    counts.forEach((outcome, count) -> totals.add(count + " " + outcome));
    System.out.println("\nRerun of " + report.run() + ": " + String.join(", ", totals) + ".");
    if (counts.containsKey(Outcome.WITHIN_TOLERANCE) || counts.containsKey(Outcome.DIFFERENT)) {
      System.out.println(
          "The tolerance is " + tolerance + " points of accuracy, on other hardware only.");
    }
    if (report.scratch() != null) {
      System.out.println("The new outputs are in " + report.scratch() + " until `yall gc`.");
    }
  }

  private static List<String> details(Verdict verdict) {
    List<String> lines = new ArrayList<>(verdict.differences());
    Verdict.Cause cause = verdict.cause();
    if (cause != null) {
      lines.add(
          cause.task().equals(verdict.task())
              ? "likely cause, " + cause.kind() + ": " + cause.evidence()
              : "its input differs; the first cause is in "
                  + cause.task()
                  + " ("
                  + cause.kind()
                  + ")");
    }
    return lines;
  }
}
