package yall.twitter;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.ByteSearch;
import yall.corpus.TextInput;
import yall.step.InputException;

/** A format in which the end of a record shows without reading from the start of the file. */
interface Layout extends PostReader {

  /** What a record looks like, for an error message. */
  String shape();

  /** Whether the line break at {@code at} ends a record. */
  boolean endsRecord(byte[] bytes, int at);

  /** Parses whole records, of which the first begins on {@code firstLine}. */
  Records parse(byte[] bytes, int length, long firstLine);

  @Override
  default void read(Path file, Charset charset, IOConsumer<Batch> sink) throws IOException {
    try (InputStream in = TextInput.bytes(file, charset)) {
      // A few arrays that are used again stay in the processor's cache.
      Queue<byte[]> spare = new ConcurrentLinkedQueue<>();
      long line = 1;
      byte[] rest = {};
      for (boolean more = true; more; ) {
        if (rest.length == MAX_RECORD_BYTES) {
          throw new InputException(
              "%s:%s: no record ends in the next 16 MiB; give %s.".formatted(file, line, shape()));
        }
        int size = Math.min(Math.max(BATCH_BYTES, 2 * rest.length), MAX_RECORD_BYTES);
        boolean usual = size == BATCH_BYTES;
        byte[] bytes = usual && !spare.isEmpty() ? spare.remove() : new byte[size];
        System.arraycopy(rest, 0, bytes, 0, rest.length);
        int filled = rest.length + in.readNBytes(bytes, rest.length, size - rest.length);
        more = filled == size;
        int length = more ? endOfRecords(bytes) : filled;
        long firstLine = line;
        rest = Arrays.copyOfRange(bytes, length, filled);
        line += ByteSearch.count(bytes, length, '\n');
        Runnable release = usual ? () -> spare.add(bytes) : () -> {};
        sink.accept(new Batch(length, () -> parse(bytes, length, firstLine), release));
      }
    }
  }

  /** Where the last whole record ends, or 0 if there is none. */
  private int endOfRecords(byte[] bytes) {
    int at = bytes.length - 1;
    while (at >= 0 && !(bytes[at] == '\n' && endsRecord(bytes, at))) {
      at--;
    }
    return at + 1;
  }

  /** Where a line ends once its trailing blanks are left out. */
  static int trimmedEnd(byte[] bytes, int from, int to) {
    int end = to;
    while (end > from && isPadding(bytes[end - 1])) {
      end--;
    }
    return end;
  }

  private static boolean isPadding(byte b) {
    return b == '\r' || b == ' ' || b == '\t';
  }
}
