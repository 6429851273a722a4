package yall.corpus;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.stream.Stream;

/**
 * Tells from its bytes whether a text may hold one of some phrases. Most do not, and those are
 * never decoded. The phrases have a "y", a rare letter, so only the words around one are read.
 */
final class YouSearch {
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

  /** Those of one stem stand together. */
  private final Anchor[][] anchors;

  /** For each letter, as a bit, whether a stem begins with it. */
  private final int initials;

  /** Whether some phrase has no "y", so that every text has to be read. */
  private final boolean blind;

  YouSearch(List<String> phrases) {
    anchors =
        phrases.stream()
            .map(Anchor::of)
            .distinct()
            .collect(groupingBy(Anchor::stem))
            .values()
            .stream()
            .map(group -> group.toArray(Anchor[]::new))
            .toArray(Anchor[][]::new);
    initials =
        Stream.of(anchors)
            .flatMapToInt(group -> group[0].stem().chars().limit(1))
            .reduce(0, (bits, letter) -> bits | 1 << (letter & 31));
    blind = phrases.stream().anyMatch(phrase -> !phrase.contains("y"));
  }

  boolean mayMatch(byte[] utf8, int from, int to) {
    int end = from;
    while (!blind && (end = ByteSearch.findInEitherCase(utf8, end, to, 'y')) < to) {
      int start = runStart(utf8, from, end);
      end = runEnd(utf8, end, to);
      if ((initials & 1 << (utf8[start] & 31)) == 0) {
        continue;
      }
      for (Anchor[] group : anchors) {
        if (spells(utf8, start, end, group[0].stem())) {
          for (Anchor anchor : group) {
            if (precedes(anchor.before(), utf8, from, start)
                && follows(anchor.after(), utf8, end, to)) {
              return true;
            }
          }
        }
      }
    }
    return blind;
  }

  /** An entity, such as that of an apostrophe, hides which run comes next. */
  private static boolean follows(String run, byte[] utf8, int from, int to) {
    int start = from;
    while (start < to && !isLetter(utf8[start]) && utf8[start] != '&') {
      start++;
    }
    return run.isEmpty()
        || (start < to && utf8[start] == '&')
        || spells(utf8, start, runEnd(utf8, start, to), run);
  }

  private static boolean precedes(String run, byte[] utf8, int from, int to) {
    int end = to;
    while (end > from && !isLetter(utf8[end - 1]) && utf8[end - 1] != ';') {
      end--;
    }
    return run.isEmpty()
        || (end > from && utf8[end - 1] == ';')
        || spells(utf8, runStart(utf8, from, end), end, run);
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
    int lower = b | ByteSearch.CASE_BIT;
    return lower >= 'a' && lower <= 'z';
  }
}
