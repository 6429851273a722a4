package yall.cli.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import yall.step.UsageException;

/** The folder of bundled experiments. */
public record Catalogue(Path folder) {
  private static final String EXTENSION = ".yaml";

  /** The file of a bundled experiment's name, or else of a path. */
  public Path find(String nameOrPath) throws IOException {
    List<String> names = names();
    if (names.contains(nameOrPath)) {
      return folder.resolve(nameOrPath + EXTENSION);
    }
    if (!Files.isRegularFile(Path.of(nameOrPath))) {
      throw new UsageException(
          "%s is neither a file nor a bundled experiment. %s"
              .formatted(nameOrPath, Nearest.hint(nameOrPath, names)));
    }
    return Path.of(nameOrPath);
  }

  public List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toString)
          .filter(file -> file.endsWith(EXTENSION))
          .map(FilenameUtils::getBaseName)
          .sorted()
          .toList();
    }
  }
}
