package yall.corpus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Tells from its bytes whether a text may hold one of some phrases. Most do not, and those are
 * never decoded. The phrases have a "y", a rare letter, so only the words around one are read.
 */
final class YouSearch {
  private static final int LETTER_CODES = 27;

  /** For each byte, its place in the alphabet from 1, or 0 if it is no letter. */
  private static final byte[] CODES = new byte[256];

  static {
    for (byte code = 1; code < LETTER_CODES; code++) {
      CODES['a' + code - 1] = code;
      CODES['A' + code - 1] = code;
    }
  }

  static final YouSearch BARE = new YouSearch(List.of(PluralForms.YOU));

  /** A phrase's first run of letters with a "y", and the runs beside it. Any may be empty. */
  private record Anchor(String before, String stem, String after) {
    static Anchor of(String phrase) {
      List<String> runs = Stream.of(phrase.split("[^a-z]+")).toList();
      for (int i = 0; i < runs.size(); i++) {
        if (runs.get(i).contains("y")) {
          String after = i + 1 < runs.size() ? runs.get(i + 1) : "";
          return new Anchor(i > 0 ? runs.get(i - 1) : "", runs.get(i), after);
        }
      }
      return new Anchor("", "", "");
    }
  }

  /** By the two neighbours of a "y", the anchors whose stem has such a "y" as its first. */
  private final Anchor[][] anchors = new Anchor[LETTER_CODES * LETTER_CODES][0];

  /** Whether some phrase has no "y", so that every text has to be read. */
  private final boolean blind;

  YouSearch(List<String> phrases) {
    blind = phrases.stream().anyMatch(phrase -> !phrase.contains("y"));
    if (!blind) {
      phrases.stream().map(Anchor::of).distinct().forEach(this::add);
    }
  }

  private void add(Anchor anchor) {
    // The last letter may repeat.
    String stem = anchor.stem();
    for (String run : List.of(stem, stem + stem.charAt(stem.length() - 1))) {
      int key = neighbours(run.getBytes(US_ASCII), 0, run.indexOf('y'), run.length());
      if (!ArrayUtils.contains(anchors[key], anchor)) {
        anchors[key] = ArrayUtils.add(anchors[key], anchor);
      }
    }
  }

  boolean mayMatch(byte[] utf8, int from, int to) {
    for (int y = from; !blind && (y = ByteSearch.findInEitherCase(utf8, y, to, 'y')) < to; y++) {
      Anchor[] likely = anchors[neighbours(utf8, from, y, to)];
      if (likely.length > 0) {
        int start = runStart(utf8, from, y);
        y = runEnd(utf8, y, to);
        if (anyStands(likely, utf8, from, start, y, to)) {
          return true;
        }
      }
    }
    return blind;
  }

  /** The bytes on either side as one number, in which all that is no letter is alike. */
  private static int neighbours(byte[] utf8, int from, int at, int to) {
    return (at > from ? code(utf8[at - 1]) : 0) * LETTER_CODES
        + (at + 1 < to ? code(utf8[at + 1]) : 0);
  }

  /** Whether the run from {@code start} to {@code end} is the stem of one of the anchors. */
  private static boolean anyStands(
      Anchor[] anchors, byte[] utf8, int from, int start, int end, int to) {
    for (Anchor anchor : anchors) {
      if (spells(utf8, start, end, anchor.stem())
          && (anchor.before().isEmpty() || precedes(anchor.before(), utf8, from, start))
          && (anchor.after().isEmpty() || follows(anchor.after(), utf8, end, to))) {
        return true;
      }
    }
    return false;
  }

  /** An entity, such as that of an apostrophe, hides which run comes next. */
  private static boolean follows(String run, byte[] utf8, int from, int to) {
    int start = from;
    while (start < to && !isLetter(utf8[start]) && utf8[start] != '&') {
      start++;
    }
    return start < to
        && (utf8[start] == '&'
            || (code(utf8[start]) == code((byte) run.charAt(0))
                && spells(utf8, start, runEnd(utf8, start, to), run)));
  }

  private static boolean precedes(String run, byte[] utf8, int from, int to) {
    int end = to;
    while (end > from && !isLetter(utf8[end - 1]) && utf8[end - 1] != ';') {
      end--;
    }
    return end > from
        && (utf8[end - 1] == ';' || spells(utf8, runStart(utf8, from, end), end, run));
  }

  /** Whether the bytes are the run, whose last letter may repeat. */
  private static boolean spells(byte[] utf8, int start, int end, String run) {
    if (end - start < run.length()) {
      return false;
    }
    for (int i = 0; i < end - start; i++) {
      if ((utf8[start + i] | ByteSearch.CASE_BIT) != run.charAt(Math.min(i, run.length() - 1))) {
        return false;
      }
    }
    return true;
  }

  private static int runStart(byte[] utf8, int from, int at) {
    int start = at;
    while (start > from && isLetter(utf8[start - 1])) {
      start--;
    }
    return start;
  }

  private static int runEnd(byte[] utf8, int at, int to) {
    int end = at;
    while (end < to && isLetter(utf8[end])) {
      end++;
    }
    return end;
  }

  private static boolean isLetter(byte b) {
    return code(b) != 0;
  }

  private static int code(byte b) {
    return CODES[b & 0xff];
  }
}
