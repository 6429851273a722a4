package yall.step;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A folder being written. It appears at its destination whole, or leaves nothing behind. */
public final class Draft implements AutoCloseable {
  private final Path destination;
  private final Path folder;
  private final Thread onInterrupt;

  public Draft(Path destination) throws IOException {
    this.destination = destination.toAbsolutePath();
    // Publishing is a rename, so the draft lies in the nearest folder that already exists.
    Path nearest = this.destination;
    while (!Files.exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!Files.isDirectory(nearest)) {
      throw new UsageException("Cannot write to " + destination + ": " + nearest + " is a file.");
    }
    Path folder = Files.createDirectory(nearest.resolve(".draft-" + UUID.randomUUID()));
    this.folder = folder;
    onInterrupt = new Thread(() -> FileUtils.deleteQuietly(folder.toFile()));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  public Path folder() {
    return folder;
  }

  /** Moves the draft into place. In a folder that exists, only entries of the same name change. */
  public void publish() throws IOException {
    if (!Files.exists(destination)) {
      FileUtils.createParentDirectories(destination.toFile());
      Files.move(folder, destination, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        Path target = destination.resolve(entry.getFileName());
        if (Files.isDirectory(target)) {
          // No rename replaces a folder. The old one moves into the draft and is deleted with it.
          Files.move(target, folder.resolve(entry.getFileName() + ".old"));
        }
        Files.move(entry, target, StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  /**
   * Renames what {@link #publish} would replace, where that is no mere earlier output: it is or
   * holds one of {@code inputs}, or it is a folder with other files in it.
   */
  void spare(List<Path> inputs, Progress progress) throws IOException {
    for (String name : names(folder)) {
      Path old = destination.resolve(name);
      if (Files.exists(old)
          && (holdsAny(old, inputs) || !names(folder.resolve(name)).containsAll(names(old)))) {
        int number = 1;
        while (Files.exists(destination.resolve(name + ".before-" + number))) {
          number++;
        }
        Path spared = Files.move(old, destination.resolve(name + ".before-" + number));
        progress.say("the " + name + " that was in the way is now " + spared);
      }
    }
  }

  private static boolean holdsAny(Path entry, List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && input.toRealPath().startsWith(entry.toRealPath())) {
        return true;
      }
    }
    return false;
  }

  private static List<String> names(Path folder) {
    String[] names = folder.toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is doing the same clean-up.
    }
  }
}
