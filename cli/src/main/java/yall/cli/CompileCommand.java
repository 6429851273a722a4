package yall.cli;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.yaml.snakeyaml.Yaml;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.cli.cluster.compile.Dag;
import yall.cli.cluster.compile.Job;
import yall.cli.experiment.Experiment;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.step.Json;

/** {@code yall compile}: an experiment as an Argo WorkflowTemplate. */
@Command(
    name = "compile",
    description = {
      "Print an experiment as an Argo WorkflowTemplate. Needs no data and no cluster.",
      "With --data, it reads the copies of those files that an earlier submit stored."
    },
    footer = {"%nExample:", "  yall compile paper --set seeds=1,2,3 | kubectl apply -n yall -f -"})
final class CompileCommand extends HelpOption implements Callable<Integer> {
  private final Steps steps = Steps.load();

  @Mixin private ExperimentOptions options;
  @Mixin private SiteOptions site;

  @Option(names = "--json", description = "Print JSON instead of YAML.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Installation installation = Installation.current();
    Experiment experiment = options.read(installation, steps);
    Map<String, Run.Source> sources =
        options.namesData()
            ? Sources.survey(options.dataFolder(experiment).locate(experiment)).uploaded()
            : Map.of();
    Job job = Job.of(experiment, options.order(installation, sources, Map.of(), Set.of()), steps);
    String yaml = Dag.template(job, site.site());
    System.out.print(json ? Json.pretty(new Yaml().load(yaml)) : yaml);
    return 0;
  }
}
