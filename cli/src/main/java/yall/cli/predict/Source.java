package yall.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import yall.step.InputException;

/** The lines of a stream, each as soon as it has arrived, and with all that surrounds its text. */
public final class Source implements Closeable {
  static final int MAX_LINE_BYTES = 4 << 20;
  private static final String BOM = "\uFEFF";

  private final String name;
  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int at;
  private int filled;
  private boolean ended;
  private long number;

  /**
   * The three parts together are the line's bytes. {@code opening} is a byte order mark or empty.
   */
  record Line(String opening, String text, String ending) {}

  public Source(String name, InputStream in) {
    this.name = name;
    this.in = in;
  }

  /** Null at the end. Runs {@code beforeWaiting} if the writer, or the typist, is not ready. */
  @Nullable Line next(IORunnable beforeWaiting) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    number++;
    for (boolean whole = false; !whole && fill(beforeWaiting); ) {
      int from = at;
      while (!whole && at < filled) {
        whole = buffer[at++] == '\n';
      }
      bytes.write(buffer, from, at - from);
      if (bytes.size() > MAX_LINE_BYTES) {
        throw fault("the line is over 4 MiB long; break it at the ends of paragraphs.");
      }
    }
    return bytes.size() == 0 ? null : split(decode(bytes.toByteArray()));
  }

  /** The name, and the number of the last line read. */
  String place() {
    return name + ":" + number;
  }

  InputException fault(String problem) {
    return new InputException(place() + ": " + problem);
  }

  private boolean fill(IORunnable beforeWaiting) throws IOException {
    if (at == filled && !ended) {
      if (in.available() == 0) {
        beforeWaiting.run();
      }
      int read = in.read(buffer);
      ended = read < 0; // A terminal would wait for a second Ctrl-D.
      at = 0;
      filled = Math.max(0, read);
    }
    return !ended;
  }

  private String decode(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw fault("this is not UTF-8 text; save it as UTF-8.");
    }
  }

  private Line split(String line) {
    String opening = number == 1 && line.startsWith(BOM) ? BOM : "";
    String ending = line.endsWith("\r\n") ? "\r\n" : line.endsWith("\n") ? "\n" : "";
    return new Line(
        opening, line.substring(opening.length(), line.length() - ending.length()), ending);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
