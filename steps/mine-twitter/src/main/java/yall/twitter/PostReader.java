package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/** Reads one format. */
interface PostReader {
  int BATCH_BYTES = 256 << 10;

  /** A full page of the Twitter API, the largest record known, is a few MiB. */
  int MAX_RECORD_BYTES = 16 << 20;

  /**
   * Whole records, which any thread may parse.
   *
   * @param release gives back the memory that the records lie in
   */
  record Batch(long bytes, Supplier<Records> records, Runnable release) {
    <R> R apply(Function<Records, R> work) {
      R result = work.apply(records.get());
      release.run();
      return result;
    }
  }

  /** Gives the file to {@code sink} in order, about {@link #BATCH_BYTES} at a time. */
  void read(Path file, Charset charset, IOConsumer<Batch> sink) throws IOException;
}
