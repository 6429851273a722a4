package yall.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import yall.runner.record.Run;
import yall.runner.store.Content;
import yall.step.InputException;
import yall.step.Sha256;

/**
 * The user's own files and folders as they were when a run opened.
 *
 * <p>Each is hashed once. Its stamp, which any write or replacement changes, then shows without a
 * second reading that the digest still describes what a step reads.
 */
public record Sources(Map<String, Run.Source> byName, Map<String, String> stamps) {

  public static Sources survey(Map<String, Path> paths) throws IOException {
    Sources sources = new Sources(new TreeMap<>(), new TreeMap<>());
    for (Map.Entry<String, Path> entry : paths.entrySet()) {
      Path path = entry.getValue().toAbsolutePath();
      // The stamp comes first, so that a change during the hashing shows too.
      sources.stamps.put(entry.getKey(), stamp(path));
      sources.byName.put(entry.getKey(), new Run.Source(path.toString(), Content.digest(path)));
    }
    return sources;
  }

  /** As tasks on other machines must know them. */
  public Map<String, Run.Source> uploaded() {
    Map<String, Run.Source> uploaded = new TreeMap<>();
    byName.forEach((name, source) -> uploaded.put(name, source.uploaded()));
    return uploaded;
  }

  Run.Source named(String name) {
    Run.Source source = byName.get(name);
    if (source == null) {
      throw new InputException(name + " is not among this run's sources.");
    }
    return source;
  }

  void requireUnchanged(String name) throws IOException {
    Path path = Path.of(named(name).origin());
    if (named(name).upload() == null && !stamp(path).equals(stamps.get(name))) {
      throw new InputException(
          path + " changed after the run began. Run again once nothing is writing to it.");
    }
  }

  private static String stamp(Path fileOrFolder) throws IOException {
    StringBuilder stamp = new StringBuilder();
    for (Path file : Content.files(fileOrFolder)) {
      stamp.append(file).append(new TreeMap<>(Files.readAttributes(file, "unix:size,ino,ctime")));
    }
    return Sha256.of(stamp.toString());
  }
}
