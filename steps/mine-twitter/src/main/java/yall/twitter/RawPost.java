package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import yall.corpus.ByteSearch;
import yall.corpus.PluralForms;

/** A view of a record that opens with its author and a tab. Most are dropped undecoded. */
final class RawPost implements Post {
  private final byte[] bytes;
  private final int start;
  private final int authorEnd;
  private final int textStart;
  private final int textEnd;
  private final long line;
  private final String location;

  RawPost(
      byte[] bytes,
      int start,
      int authorEnd,
      int textStart,
      int textEnd,
      long line,
      String location) {
    this.bytes = bytes;
    this.start = start;
    this.authorEnd = authorEnd;
    this.textStart = textStart;
    this.textEnd = textEnd;
    this.line = line;
    this.location = location;
  }

  @Override
  public long line() {
    return line;
  }

  @Override
  public String author() {
    return new String(bytes, start, authorEnd - start, UTF_8).strip();
  }

  @Override
  public boolean sharesAuthor(Post other) {
    return other instanceof RawPost raw
        && Arrays.equals(bytes, start, authorEnd, raw.bytes, raw.start, raw.authorEnd);
  }

  @Override
  public String text() {
    return new String(bytes, textStart, textEnd - textStart, UTF_8);
  }

  ByteBuffer textBytes() {
    return ByteBuffer.wrap(bytes, textStart, textEnd - textStart);
  }

  @Override
  public boolean mayHold(PluralForms forms) {
    return forms.mayOccur(bytes, textStart, textEnd);
  }

  @Override
  public boolean mayHoldPlural(PluralForms forms) {
    return forms.pluralMayOccur(bytes, textStart, textEnd);
  }

  @Override
  public String location() {
    return location;
  }

  boolean isUtf8() {
    return ByteSearch.isUtf8(bytes, textStart, textEnd);
  }
}
