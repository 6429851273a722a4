package yall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.Planner;
import yall.cli.experiment.Settled;
import yall.runner.RunRecord;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.runner.store.Format;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.Json;

/** {@code yall run}: checks all that can be checked, opens a run and executes it here. */
@Command(
    name = "run",
    description = "Run an experiment on this machine, reusing every task that is stored.",
    footer = {"%nExample:", "  yall run quick --data corpora --set seeds=1,2,3"})
final class RunCommand extends HelpOption implements Callable<Integer> {
  private final Steps steps = Steps.load();

  @Mixin private ExperimentOptions options;
  @Mixin private ForceOption force;

  @Option(names = "--json", description = "Print the tasks and results as one JSON object.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Installation installation = Installation.current();
    Experiment experiment = options.read(installation, steps);
    Sources sources = Sources.survey(options.dataFolder(experiment).locate(experiment));
    Settled graph = Settled.of(experiment, Planner.plan(experiment, sources.byName()), steps);

    Instant now = Instant.now();
    Run run =
        new Run(
            Format.CURRENT,
            id(now),
            experiment.name(),
            now.toEpochMilli(),
            graph.document(),
            experiment.note(),
            sources.byName(),
            installation.environment(),
            graph.tasks());
    Set<String> forced = force.steps(run.tasks());
    Store store = LocalStore.open(Installation.home());
    RunRecord record = RunRecord.open(store, run, sources.stamps());
    record.force(forced);

    LocalRun execution = new LocalRun(store, steps, record, System.getenv());
    int status = execution.execute();
    print(record, execution.address());
    return status;
  }

  private void print(RunRecord record, Optional<String> address) throws IOException {
    Summary summary = Summary.of(record, address);
    if (json) {
      System.out.print(Json.pretty(summary));
    } else if (summary.report() != null) {
      System.out.println(Files.readString(record.output(record.task("report"), "report.txt")));
      System.out.println("Report: " + summary.report());
      address.ifPresent(page -> System.out.println("MLflow: " + page));
    }
  }

  /** Sorts by time, and is a valid Kubernetes name. */
  static String id(Instant now) {
    return DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-").withZone(ZoneOffset.UTC).format(now)
        + HexFormat.of().toHexDigits(new Random().nextLong(), 6);
  }
}
