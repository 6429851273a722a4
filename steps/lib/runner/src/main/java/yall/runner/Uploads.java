package yall.runner;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.file.PathUtils;
import yall.runner.record.Run;
import yall.runner.store.Content;
import yall.runner.store.Store;
import yall.step.InputException;

/**
 * Copies of the user's files and folders in a store, for tasks that run on other machines. Each is
 * kept once under its digest, whatever names it is given.
 */
public record Uploads(Store store) {
  private static final String CONTENT = "content";

  public boolean has(Run.Source source) throws IOException {
    Optional<Manifest> manifest = Manifest.read(store, folder(source));
    return manifest.isPresent() && store.holds(folder(source), manifest.get().files());
  }

  /**
   * Stores {@code local} as the source's content, unless that is there. Returns whether it did.
   *
   * @throws InputException if it does not have the source's digest
   */
  @SuppressWarnings("try") // the lock is only held
  public boolean put(Run.Source source, Path local) throws IOException {
    try (Closeable lock = store.lock(folder(source), () -> {})) {
      if (has(source)) {
        return false;
      }
      Map<String, String> files = new TreeMap<>();
      store.publish(
          folder(source),
          draft -> {
            Path content = draft.resolve(CONTENT);
            for (Path file : Content.files(local)) {
              Path copy = content.resolve(local.relativize(file));
              PathUtils.createParentDirectories(copy);
              Files.copy(file, copy);
            }
            if (!Files.exists(content) || !Content.digest(content).equals(source.digest())) {
              throw new InputException(
                  source.origin()
                      + " is empty, or changed during its upload. Check it, and retry.");
            }
            files.putAll(Content.list(draft));
          });
      new Manifest(files, Map.of(), List.of()).write(store, folder(source));
      return true;
    }
  }

  /** Gives another store a source that this one {@link #has}. */
  public void copy(Run.Source source, Uploads to) throws IOException {
    to.put(source, content(source));
  }

  /** A local path to an uploaded source. It has the original's name, which steps may cite. */
  Path fetch(Run.Source source) throws IOException {
    if (!has(source)) {
      throw new InputException(
          "The store's copy of " + source.origin() + " is missing or damaged. Submit it again.");
    }
    Path content = content(source);
    if (Files.isDirectory(content)) {
      return content;
    }
    Path links = Files.createTempDirectory("yall-source-");
    Path link = links.resolve(Path.of(source.origin()).getFileName());
    links.toFile().deleteOnExit();
    link.toFile().deleteOnExit();
    return Files.createSymbolicLink(link, content);
  }

  private Path content(Run.Source source) throws IOException {
    return store.materialise(folder(source) + "/" + CONTENT);
  }

  private static String folder(Run.Source source) {
    return "sources/" + source.digest();
  }
}
