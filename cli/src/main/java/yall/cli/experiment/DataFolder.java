package yall.cli.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import yall.step.InputException;
import yall.step.Inputs;

/** The folder that an experiment's paths are relative to. */
public record DataFolder(Path folder) {

  /**
   * The experiment's files, and its models, that are on this machine, by their names there.
   *
   * @throws InputException if a file is empty, or is missing and has no download
   */
  public Map<String, Path> locate(Experiment experiment) throws IOException {
    Map<String, Path> found = new LinkedHashMap<>();
    for (String name : experiment.files()) {
      Path file = folder.resolve(name);
      if (Files.isRegularFile(file) && Files.size(file) == 0) {
        throw new InputException(file + " is empty. Replace it with the whole file.");
      } else if (Files.exists(file)) {
        found.put(name, Inputs.require(file));
      } else if (experiment.download(name).isEmpty()) {
        throw new InputException(
            file + " does not exist. Put it there, or name the folder that has it with --data.");
      }
    }
    for (String model : experiment.finetune().models()) {
      Stream.of(folder.resolve(model), Path.of(model))
          .filter(Files::isDirectory)
          .findFirst()
          .ifPresent(checkpoint -> found.put(model, checkpoint));
      if (!found.containsKey(model) && model.matches("[./~].*")) {
        throw new InputException(
            "The model " + model + " is not a folder. Name a checkpoint's folder, or a hub model.");
      }
    }
    return found;
  }
}
