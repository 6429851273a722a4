package yall.twitter;

import java.util.ArrayList;
import java.util.List;
import yall.corpus.ByteSearch;

/**
 * A run of whole records in the format of Cheng et al. (2010): user, tweet id, text and time,
 * between tabs. Nothing is quoted and the text can hold tabs and line breaks, so it is the time at
 * the end of a line that ends a record.
 */
final class Block {
  static final String FORMAT =
      "user TAB tweet id TAB text TAB YYYY-MM-DD HH:MM:SS, then LF or CRLF";
  private static final String TIME = "\t0000-00-00 00:00:00";

  /** The posts of a block, and the first line of each record that is not one. */
  record Records(List<Post> posts, List<Long> malformedLines) {}

  private final byte[] bytes;
  private final int length;
  private final long firstLine;

  Block(byte[] bytes, int length, long firstLine) {
    this.bytes = bytes;
    this.length = length;
    this.firstLine = firstLine;
  }

  /** Where the last whole record in {@code bytes} ends, or 0 if there is none. */
  static int endOfRecords(byte[] bytes) {
    for (int at = bytes.length - 1; at > 0; at--) {
      if (bytes[at] == '\n' && timeStart(bytes, 0, at) >= 0) {
        return at + 1;
      }
    }
    return 0;
  }

  Records parse() {
    Records records = new Records(new ArrayList<>(), new ArrayList<>());
    int start = -1; // of the record that is open, if any
    int textStart = -1;
    long startLine = 0;
    long line = firstLine;
    for (int from = 0, to; from < length; from = to + 1, line++) {
      to = ByteSearch.find(bytes, from, length, '\n');
      int afterIds = afterIds(from, to);
      if (afterIds >= 0 && start >= 0) {
        // It was cut off. Reading on would give its author the next author's words.
        records.malformedLines().add(startLine);
        start = -1;
      }
      if (start < 0) {
        if (trimmedEnd(bytes, from, to) == from) {
          continue;
        }
        start = from;
        textStart = afterIds;
        startLine = line;
      }
      int textEnd = timeStart(bytes, from, to);
      if (textEnd >= 0) {
        if (textStart >= 0 && textStart <= textEnd && !(line == 1 && endsAtCr(from, textEnd))) {
          records.posts().add(new Post(bytes, start, textStart, textEnd, startLine));
        } else {
          records.malformedLines().add(startLine);
        }
        start = -1;
      }
    }
    if (start >= 0) {
      records.malformedLines().add(startLine);
    }
    return records;
  }

  /** Where the text begins, if the line opens with a user and a tweet id; else -1. */
  private int afterIds(int from, int to) {
    int tab = ByteSearch.find(bytes, from, to, '\t');
    int at = tab + 1;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return tab > from && at > tab + 1 && at < to && bytes[at] == '\t' ? at + 1 : -1;
  }

  /** Whether a record ends at a bare CR, in which case the whole file would pass for one post. */
  private boolean endsAtCr(int from, int to) {
    int cr = ByteSearch.find(bytes, from, to, '\r');
    return cr < to && timeStart(bytes, from, cr) >= 0;
  }

  /** Where the text ends, if the line closes with a time; else -1. */
  private static int timeStart(byte[] bytes, int from, int to) {
    int start = trimmedEnd(bytes, from, to) - TIME.length();
    if (start < from) {
      return -1;
    }
    for (int i = 0; i < TIME.length(); i++) {
      byte found = bytes[start + i];
      if (TIME.charAt(i) != (isDigit(found) ? '0' : found)) {
        return -1;
      }
    }
    return start;
  }

  private static int trimmedEnd(byte[] bytes, int from, int to) {
    int end = to;
    while (end > from && isPadding(bytes[end - 1])) {
      end--;
    }
    return end;
  }

  private static boolean isPadding(byte b) {
    return b == '\r' || b == ' ' || b == '\t';
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
