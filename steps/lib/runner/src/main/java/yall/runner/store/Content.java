package yall.runner.store;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import yall.step.Json;
import yall.step.Sha256;

/** Digests of files and folders. A folder's digest covers its files' names, but not its own. */
public final class Content {
  private Content() {}

  public static String digest(Path fileOrFolder) throws IOException {
    return Files.isDirectory(fileOrFolder) ? digest(list(fileOrFolder)) : Sha256.of(fileOrFolder);
  }

  /** The digest of a folder whose files' digests are known. */
  public static String digest(Map<String, String> listing) throws IOException {
    return Sha256.of(Json.MAPPER.writeValueAsString(listing));
  }

  /** The digest of each file in a folder, by its path there. */
  public static SortedMap<String, String> list(Path folder) throws IOException {
    SortedMap<String, String> listing = new TreeMap<>();
    for (Path file : files(folder)) {
      listing.put(folder.relativize(file).toString(), Sha256.of(file));
    }
    return listing;
  }

  /** A file, or the files under a folder except hidden ones, such as a cloned model's history. */
  public static List<Path> files(Path fileOrFolder) throws IOException {
    try (Stream<Path> paths = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(Files::isRegularFile)
          .filter(file -> !("/" + fileOrFolder.relativize(file)).contains("/."))
          .sorted()
          .toList();
    }
  }
}
