package yall.step;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checks that every input file gets before it is read. */
public final class Inputs {
  private Inputs() {}

  /** Returns {@code file}, after refusing one that is missing, a folder or empty. */
  public static Path require(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new InputException(file + " does not exist.");
    }
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + " is not a regular file; name a file, not a folder or pipe.");
    }
    if (Files.size(file) == 0) {
      throw new InputException(file + " is empty.");
    }
    return file;
  }
}
