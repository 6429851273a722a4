package yall.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.cli.compare.Reasons;
import yall.cli.compare.Reasons.Outlook;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.Planner;
import yall.cli.experiment.Settled;
import yall.runner.Forecast;
import yall.runner.RunRecord;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.record.RunView;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** {@code yall plan}: what {@code yall run} would do with the same arguments. Writes nothing. */
@Command(
    name = "plan",
    description = "Say which tasks a run would reuse, and why each of the others would run.",
    footer = {"%nExample:", "  yall plan sample --set finetune.learning-rate=5e-5"})
final class PlanCommand extends HelpOption implements Callable<Integer> {
  private final Steps steps = Steps.load();

  @Mixin private ExperimentOptions options;
  @Mixin private ForceOption force;

  @Option(names = "--json", description = "Print the tasks as one JSON object.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Experiment experiment = options.read(Installation.current(), steps);
    Sources sources = Sources.survey(options.dataFolder(experiment).locate(experiment));
    List<Task> tasks =
        Settled.of(experiment, Planner.plan(experiment, sources.byName()), steps).tasks();

    Store store = LocalStore.inspect(Installation.home());
    Reasons reasons = new Reasons(steps, earlier(store, experiment.name()));
    List<Outlook> plan = new ArrayList<>();
    for (Forecast forecast : Forecast.of(tasks, sources, force.steps(tasks), store, steps)) {
      plan.add(reasons.outlook(forecast));
    }
    if (json) {
      System.out.print(Json.pretty(Map.of("tasks", plan)));
    } else {
      Columns.print(plan.stream().map(t -> List.of(t.name(), t.status(), t.reason())).toList());
    }
    return 0;
  }

  /** This experiment's runs and then the others, each newest first. */
  private static List<RunView> earlier(Store store, String experiment) throws IOException {
    List<RunView> runs = new ArrayList<>();
    for (String id : RunRecord.ids(store)) {
      try {
        runs.add(RunRecord.load(store, id));
      } catch (InputException | UsageException unreadable) {
        System.err.println(unreadable.getMessage());
      }
    }
    Collections.reverse(runs);
    runs.sort(Comparator.comparing(view -> !view.run().name().equals(experiment)));
    return runs;
  }
}
