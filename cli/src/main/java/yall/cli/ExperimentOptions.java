package yall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.cli.cluster.compile.Order;
import yall.cli.experiment.DataFolder;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.ExperimentReader;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.step.InputException;

/** How a command is told of an experiment and its data. */
final class ExperimentOptions {
  @Parameters(
      paramLabel = "EXPERIMENT",
      completionCandidates = CompletionCommand.Experiments.class,
      description = "A bundled experiment, or a YAML file.")
  private String experiment;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder that input paths are relative to (default: the experiment's).")
  private @Nullable Path data;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Override a key, as in finetune.epochs=1 or seeds=1,2,3.")
  private List<String> overrides = new ArrayList<>();

  Experiment read(Installation installation, Steps steps) throws IOException {
    return new ExperimentReader(steps).read(installation.experiments().find(experiment), overrides);
  }

  /** The experiment as it travels to a cluster. */
  Order order(
      Installation installation,
      Map<String, Run.Source> sources,
      Map<String, String> environment,
      Set<String> forced)
      throws IOException {
    boolean asBundled = sources.isEmpty() && environment.isEmpty() && forced.isEmpty();
    if (asBundled && installation.experiments().names().contains(experiment)) {
      return new Order.Bundled(experiment, overrides);
    }
    Path file = installation.experiments().find(experiment);
    String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file));
    return new Order.Written(
        file.getFileName().toString(), content, overrides, sources, environment, forced);
  }

  boolean namesData() {
    return data != null;
  }

  DataFolder dataFolder(Experiment of) {
    requireFolder(data);
    return new DataFolder(data == null ? of.data() : data);
  }

  static void requireFolder(@Nullable Path data) {
    // A mistyped folder must not start the download of corpora that the user already has.
    if (data != null && !Files.isDirectory(data)) {
      throw new InputException("The data folder " + data + " does not exist. Check --data.");
    }
  }
}
