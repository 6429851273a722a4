package yall.step;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a long step keeps unfinished work, so that a later attempt goes on from it. What is kept
 * here is discarded once the step's output has been published.
 */
public interface Savepoints {

  /** Writes one new file. */
  @FunctionalInterface
  interface Author {
    void write(Path file) throws IOException;
  }

  /** What an earlier attempt last saved under this file name. */
  Optional<Path> load(String name) throws IOException;

  /** Replaces what is saved under this file name, whole or not at all. */
  void save(String name, Author author) throws IOException;
}
