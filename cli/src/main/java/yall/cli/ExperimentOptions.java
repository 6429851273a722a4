package yall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.cli.experiment.DataFolder;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.ExperimentReader;
import yall.runner.Steps;
import yall.step.InputException;

/** How a command is told of an experiment and its data. */
final class ExperimentOptions {
  @Parameters(paramLabel = "EXPERIMENT", description = "A bundled experiment, or a YAML file.")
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
