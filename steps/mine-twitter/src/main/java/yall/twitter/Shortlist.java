package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What labelling needs of a batch of posts, as bytes: those that may hold a "you", and how many
 * others each author has. A crawl has each author's posts together, and these share one entry.
 */
final class Shortlist {
  private static final Post.Kind[] KINDS = Post.Kind.values();

  /** Posts that stood together; {@code others} are those that are sure to hold no "you". */
  record Entry(String author, List<Post> posts, int others) {}

  private ByteBuffer bytes = ByteBuffer.allocate(PostReader.BATCH_BYTES / 4);

  @SuppressWarnings("EnumOrdinal") // only this process reads it back
  void add(Entry entry) {
    putString(entry.author());
    room(2 * Integer.BYTES).putInt(entry.others()).putInt(entry.posts().size());
    for (Post post : entry.posts()) {
      room(Long.BYTES + Integer.BYTES + 1)
          .putLong(post.line())
          .putInt(post.numberOnPage())
          .put((byte) post.kind().ordinal());
      if (post instanceof RawPost raw) {
        putUtf8(raw.textBytes());
      } else {
        putString(post.text());
      }
    }
  }

  ByteBuffer bytes() {
    return bytes.slice(0, bytes.position());
  }

  /** The entries, whose posts have lost their locations. */
  static List<Entry> read(ByteBuffer bytes) {
    List<Entry> entries = new ArrayList<>();
    while (bytes.hasRemaining()) {
      String author = getString(bytes);
      int others = bytes.getInt();
      List<Post> posts = new ArrayList<>();
      for (int left = bytes.getInt(); left > 0; left--) {
        long line = bytes.getLong();
        int numberOnPage = bytes.getInt();
        Post.Kind kind = KINDS[bytes.get()];
        posts.add(new Post.Decoded(line, numberOnPage, author, getString(bytes), "", kind));
      }
      entries.add(new Entry(author, posts, others));
    }
    return entries;
  }

  /** JSON can hold half a surrogate pair, which UTF-8 cannot. A negative length counts chars. */
  private void putString(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    if (text.equals(new String(utf8, UTF_8))) {
      putUtf8(ByteBuffer.wrap(utf8));
    } else {
      room(Integer.BYTES + Character.BYTES * text.length()).putInt(-text.length());
      text.chars().forEach(c -> bytes.putChar((char) c));
    }
  }

  private void putUtf8(ByteBuffer utf8) {
    room(Integer.BYTES + utf8.remaining()).putInt(utf8.remaining()).put(utf8);
  }

  private static String getString(ByteBuffer bytes) {
    int length = bytes.getInt();
    int start = bytes.position();
    if (length < 0) {
      String text = bytes.asCharBuffer().limit(-length).toString();
      bytes.position(start - Character.BYTES * length);
      return text;
    }
    bytes.position(start + length);
    return new String(bytes.array(), bytes.arrayOffset() + start, length, UTF_8);
  }

  private ByteBuffer room(int size) {
    if (bytes.remaining() < size) {
      bytes = ByteBuffer.allocate(2 * bytes.capacity() + size).put(bytes.flip());
    }
    return bytes;
  }
}
