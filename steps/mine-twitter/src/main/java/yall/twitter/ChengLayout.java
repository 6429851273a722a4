package yall.twitter;

import java.util.regex.Pattern;
import yall.corpus.ByteSearch;
import yall.corpus.ByteShape;

/**
 * The format of Cheng et al. (2010): user, tweet id, text and time, between tabs. Nothing is quoted
 * and the text can hold tabs and line breaks, so it is the time at the end of a line that ends a
 * record.
 */
final class ChengLayout implements Layout {
  static final Pattern SIGN =
      Pattern.compile("(?m)\\t\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d[ \\t]*+$");

  private static final String TIME = "\t0000-00-00 00:00:00";
  private static final ByteShape YEAR = new ByteShape(TIME.substring(0, 8));
  private static final ByteShape DAY = new ByteShape(TIME.substring(8, 16));
  private static final ByteShape CLOCK = new ByteShape(TIME.substring(12));
  private static final ByteShape EIGHT_DIGITS = new ByteShape("00000000");
  private static final String SHAPE =
      "user TAB tweet id TAB text TAB YYYY-MM-DD HH:MM:SS, then LF or CRLF";
  private static final String BROKEN = "this is not a whole post; give " + SHAPE + ".";

  @Override
  public String shape() {
    return SHAPE;
  }

  @Override
  public boolean endsRecord(byte[] bytes, int at) {
    return timeStart(bytes, 0, at) >= 0;
  }

  @Override
  public Records parse(byte[] bytes, int length, long firstLine) {
    Records records = new Records();
    int start = -1; // of the record that is open, if any
    int authorEnd = -1;
    int textStart = -1;
    long startLine = 0;
    long line = firstLine;
    for (int from = 0, to; from < length; from = to + 1, line++) {
      to = ByteSearch.find(bytes, from, length, '\n');
      int tab = ByteSearch.find(bytes, from, to, '\t');
      int afterIds = afterIds(bytes, from, tab, to);
      if (afterIds >= 0 && start >= 0) {
        // It was cut off. Reading on would give its author the next author's words.
        records.addBroken(startLine, BROKEN);
        start = -1;
      }
      if (start < 0) {
        if (Layout.trimmedEnd(bytes, from, to) == from) {
          continue;
        }
        start = from;
        authorEnd = tab;
        textStart = afterIds;
        startLine = line;
      }
      int textEnd = timeStart(bytes, from, to);
      if (textEnd >= 0) {
        if (textStart >= 0
            && textStart <= textEnd
            && !(line == 1 && endsAtCr(bytes, from, textEnd))) {
          records.posts.add(
              new RawPost(bytes, start, authorEnd, textStart, textEnd, startLine, ""));
        } else {
          records.addBroken(startLine, BROKEN);
        }
        start = -1;
      }
    }
    if (start >= 0) {
      records.addBroken(startLine, BROKEN);
    }
    return records;
  }

  /** Where the text begins, if the line opens with a user and a tweet id; else -1. */
  private static int afterIds(byte[] bytes, int from, int tab, int to) {
    int at = tab + 1;
    if (at + Long.BYTES <= to && EIGHT_DIGITS.standsAt(bytes, at)) {
      at += Long.BYTES;
    }
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return tab > from && at > tab + 1 && at < to && bytes[at] == '\t' ? at + 1 : -1;
  }

  /** Whether a record ends at a bare CR, in which case the whole file would pass for one post. */
  private static boolean endsAtCr(byte[] bytes, int from, int to) {
    int cr = ByteSearch.find(bytes, from, to, '\r');
    return cr < to && timeStart(bytes, from, cr) >= 0;
  }

  /** Where the text ends, if the line closes with a time; else -1. */
  private static int timeStart(byte[] bytes, int from, int to) {
    int start = Layout.trimmedEnd(bytes, from, to) - TIME.length();
    boolean found =
        start >= from
            && YEAR.standsAt(bytes, start)
            && DAY.standsAt(bytes, start + 8)
            && CLOCK.standsAt(bytes, start + 12);
    return found ? start : -1;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
