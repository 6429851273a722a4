package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.Workers;
import yall.step.Progress;

/**
 * A file of posts, which streams through several threads a batch at a time.
 *
 * @param name what the examples call it, unique among the inputs
 */
record PostFile(Path path, String name, Charset charset, PostReader reader) {
  /**
   * Applies {@code work} to each batch on some thread, and gives the results to {@code sink} on
   * this one, in the file's order. A result must hold no post, since a batch's bytes are reused.
   */
  <R> void read(int threads, Function<Records, R> work, IOConsumer<R> sink, Progress progress)
      throws IOException {
    try (Workers<R> workers = new Workers<>(threads, sink)) {
      long size = Files.size(path);
      String activity = "reading " + name;
      long[] done = {0};
      reader.read(
          path,
          charset,
          batch -> {
            workers.add(batch.bytes(), () -> batch.apply(work));
            done[0] += batch.bytes();
            // A packed file soon outgrows its size, and its true length is unknown.
            progress.advance(activity, done[0], done[0] > size ? 0 : size, "");
          });
      workers.finish();
    }
  }
}
