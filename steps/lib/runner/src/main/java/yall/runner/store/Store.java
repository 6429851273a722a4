package yall.runner.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Small documents and output folders, under names such as {@code runs/ID/run.json}.
 *
 * <p>Only a single document has to be written atomically, which an object store can promise too. A
 * folder counts as stored once its caller has written a document that says so.
 */
public interface Store {

  /** Fills an empty local folder, or writes one new local file. */
  @FunctionalInterface
  interface Author {
    void write(Path path) throws IOException;
  }

  Optional<byte[]> read(String document) throws IOException;

  /** Creates or replaces a document. A reader sees the old content or the new, never a part. */
  void write(String document, byte[] content) throws IOException;

  /** Creates or replaces a document of any size, as atomically as {@link #write}. */
  void writeFile(String document, Author author) throws IOException;

  /** A local path, not to be written to, for a document of any size. */
  Optional<Path> readFile(String document) throws IOException;

  /** The names of the documents and folders directly in a folder, without the folder's, sorted. */
  List<String> list(String folder) throws IOException;

  /** Removes a document, or a folder with all that is in it, if it is there. */
  void delete(String name) throws IOException;

  /** Replaces a folder with what the author writes. If the author fails, none of that is kept. */
  void publish(String folder, Author author) throws IOException;

  /** Whether a folder has each of these files, with these SHA-256 digests. */
  boolean holds(String folder, Map<String, String> files) throws IOException;

  /** A local path, not to be written to, for a published folder or something in it. */
  Path materialise(String name) throws IOException;

  /**
   * The same for a path in a folder whose files' digests are known. A store whose lock can lapse
   * checks them, so that no task reads another writer's bytes under these digests.
   */
  default Path materialise(String folder, String path, Map<String, String> files)
      throws IOException {
    return materialise(folder + "/" + path);
  }

  /** Keeps other runs from this folder until closed. Calls {@code onWait} if it has to wait. */
  Closeable lock(String folder, Runnable onWait) throws IOException;
}
