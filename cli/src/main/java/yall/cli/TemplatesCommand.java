package yall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import yall.cli.cluster.compile.Dag;
import yall.cli.cluster.compile.Job;
import yall.cli.cluster.compile.Order;
import yall.cli.cluster.compile.Site;
import yall.cli.cluster.compile.StepTemplates;
import yall.cli.experiment.Catalogue;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.ExperimentReader;
import yall.runner.StepType;
import yall.runner.Steps;

/** {@code yall templates}: everything in {@code workflow-templates/}. */
@Command(
    name = "templates",
    description = "Write the WorkflowTemplates of the steps and of the bundled experiments.",
    footer = {"%nExample:", "  yall templates workflow-templates"})
final class TemplatesCommand extends HelpOption implements Callable<Integer> {
  private final Steps steps = Steps.load();

  @Parameters(paramLabel = "DIR", description = "Gets run.yaml, steps/ and experiments/.")
  private Path folder;

  @Mixin private SiteOptions site;

  @Override
  public Integer call() throws IOException {
    for (var file : files(Installation.current().experiments(), steps, site.site()).entrySet()) {
      Path path = folder.resolve(file.getKey());
      PathUtils.createParentDirectories(path);
      Files.writeString(path, file.getValue());
    }
    return 0;
  }

  /** Each file's text, by its path. */
  static Map<String, String> files(Catalogue bundled, Steps steps, Site site) throws IOException {
    Map<String, String> files = new TreeMap<>(Map.of("run.yaml", StepTemplates.run()));
    for (StepType step : steps.all()) {
      files.put("steps/" + step.name() + ".yaml", StepTemplates.step(step.name()));
    }
    for (String name : bundled.names()) {
      Experiment experiment = new ExperimentReader(steps).read(bundled.find(name), List.of());
      Job job = Job.of(experiment, new Order.Bundled(name, List.of()), steps);
      files.put("experiments/" + name + ".yaml", Dag.template(job, site));
    }
    return files;
  }
}
