package yall.step;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The savepoints of a step that runs on its own: files in its output folder. */
final class FolderSavepoints implements Savepoints {
  private final Path folder;
  private final Set<String> names = new HashSet<>();

  FolderSavepoints(Path folder) {
    this.folder = folder;
  }

  @Override
  public Optional<Path> load(String name) {
    names.add(name);
    return Optional.of(folder.resolve(name)).filter(Files::isRegularFile);
  }

  @Override
  public void save(String name, Author author) throws IOException {
    names.add(name);
    Files.createDirectories(folder);
    try {
      author.write(draft(name));
      Files.move(draft(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft(name));
    }
  }

  void discard() throws IOException {
    for (String name : names) {
      Files.deleteIfExists(folder.resolve(name));
      Files.deleteIfExists(draft(name));
    }
  }

  /** Always the same name, so that killed attempts do not pile up files. */
  private Path draft(String name) {
    return folder.resolve(name + ".part");
  }
}
