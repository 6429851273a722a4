package yall.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.cli.cluster.Result;
import yall.cli.cluster.States;
import yall.cli.cluster.Submission;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.compile.Job;
import yall.cli.cluster.compile.Site;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.Planner;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.step.Json;

/** {@code yall submit}: checks what can be checked here, creates a workflow and follows it. */
@Command(
    name = "submit",
    description = {
      "Run an experiment on Argo Workflows, and follow it. Ctrl-C leaves it running.",
      "Uses Argo Server if ARGO_SERVER is set, and otherwise your kubeconfig."
    },
    footer = {"%nExample:", "  yall submit paper --data corpora --store s3://lab/yall"})
final class SubmitCommand extends ClusterCommand {
  private final Steps steps = Steps.load();

  @Mixin private ExperimentOptions options;
  @Mixin private SiteOptions siteOptions;
  @Mixin private ForceOption force;

  @Option(
      names = "--detach",
      description = "Print the run's id and return, once inputs are uploaded.")
  private boolean detach;

  @Option(names = "--json", description = "Print the tasks and results as one JSON object.")
  private boolean json;

  @Override
  int call(Argo argo) throws IOException {
    Site site = siteOptions.site();
    Installation installation = Installation.current();
    Experiment experiment = options.read(installation, steps);
    Sources sources = Sources.survey(options.dataFolder(experiment).locate(experiment));
    Map<String, String> git = new TreeMap<>(installation.environment());
    git.keySet().removeIf(key -> !key.startsWith("git-"));
    Set<String> forced = force.steps(Planner.plan(experiment, sources.uploaded()));
    Job job =
        Job.of(experiment, options.order(installation, sources.uploaded(), git, forced), steps);

    Submission submission = Submission.start(argo, job, site, System.getenv());
    String run = submission.name();
    if (detach && !argo.get(run).phase().ended()) {
      System.out.print(json ? Json.pretty(Map.of("run", run)) : run + "\n");
      return 0;
    }
    System.err.printf("Ctrl-C leaves it running; `yall stop %s` ends it.%n", run);
    Workflow workflow = submission.await();
    Optional<Result> result = Result.of(workflow);
    if (json) {
      Object unopened = Map.of("run", run, "tasks", List.of(), "results", List.of());
      System.out.print(Json.pretty(result.<Object>map(Result::summary).orElse(unopened)));
    } else {
      result.ifPresent(found -> System.out.print(found.text(namespace)));
    }
    int status = States.exitStatus(workflow);
    if (status != 0) {
      System.err.printf("yall: run %s %s. %s%n", run, States.of(workflow), States.remedy(workflow));
    }
    return status;
  }
}
