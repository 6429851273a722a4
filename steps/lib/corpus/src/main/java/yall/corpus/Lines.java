package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import yall.step.InputException;

/**
 * A cursor over the lines of a text file, which decodes only those that are asked for. Only LF or
 * CRLF ends a line: a stray CR or U+2028 must not shift one side of a parallel text.
 */
public final class Lines implements Closeable {
  private static final int MAX_LINE_BYTES = 1 << 20;

  /** So little stays in the processor's cache until it has been searched. */
  private static final int READ_BYTES = 64 << 10;

  private final Path file;
  private final InputStream in;
  private final byte[] buffer = new byte[MAX_LINE_BYTES];
  private int filled;
  private int start;
  private int end;
  private int next;

  /** Where the last search for "yo" stopped. No line between this one and there has a "you". */
  private int yo = -1;

  private long number;
  private long position;

  public Lines(Path file) throws IOException {
    this(file, UTF_8);
  }

  public Lines(Path file, Charset charset) throws IOException {
    this.file = file;
    this.in = TextInput.bytes(file, charset);
  }

  /** Moves to the next line, and returns whether there is one. */
  public boolean next() throws IOException {
    start = next;
    end = ByteSearch.find(buffer, start, filled, '\n');
    if (end == filled) {
      refill();
    }
    next = Math.min(end + 1, filled);
    if (start == filled) {
      return false;
    }
    number++;
    position += next - start;
    if (end == buffer.length) {
      throw fault("the line is over 1 MiB long; give plain text with one record on each line.");
    }
    if (end > start && buffer[end - 1] == '\r') {
      end--;
    }
    return true;
  }

  /** Moves the line's beginning to the front, and reads until its end is there too. */
  private void refill() throws IOException {
    filled -= start;
    System.arraycopy(buffer, start, buffer, 0, filled);
    start = 0;
    yo = -1;
    end = filled;
    for (int read = 1; read > 0 && end == filled; ) {
      read = in.readNBytes(buffer, filled, Math.min(READ_BYTES, buffer.length - filled));
      filled += read;
      end = ByteSearch.find(buffer, end, filled, '\n');
    }
  }

  /** The line's number, from 1. After the last line, the number of lines. */
  public long number() {
    return number;
  }

  /** How many bytes have been read. */
  public long position() {
    return position;
  }

  /** The line's length in bytes, without its ending. */
  public int length() {
    return end - start;
  }

  public boolean isBlank() {
    for (int i = start; i < end; i++) {
      if (!Character.isWhitespace(buffer[i])) {
        return false;
      }
    }
    return true;
  }

  public boolean mayHoldYou() {
    if (yo < start) {
      yo = ByteSearch.findInEitherCase(buffer, start, filled, 'y', 'o');
    }
    return yo < end && YouSearch.BARE.mayMatch(buffer, start, end);
  }

  /** The line, which must be valid UTF-8. */
  public String text() {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(buffer, start, end - start)).toString();
    } catch (CharacterCodingException e) {
      throw fault("this is not UTF-8 text; save it as UTF-8.");
    }
  }

  /** The line, with U+FFFD for any bytes that are not UTF-8. */
  public String lenientText() {
    return new String(buffer, start, end - start, UTF_8);
  }

  public InputException fault(String problem) {
    return new InputException(file + ":" + number + ": " + problem);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
