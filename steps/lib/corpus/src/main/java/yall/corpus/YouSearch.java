package yall.corpus;

import java.util.List;
import java.util.stream.Stream;

/**
 * Tells from its bytes whether a text may hold one of some pronouns. Most do not, and those are
 * never decoded. Such words have a "y", a rare letter, so only the words around one are read.
 */
final class YouSearch {
  static final YouSearch BARE = new YouSearch(List.of(PluralForms.YOU));

  /** Each pronoun's first run of letters with a "y": "y" for "y'all". Empty if it has none. */
  private final String[] stems;

  private final boolean blind;

  YouSearch(List<String> pronouns) {
    stems = pronouns.stream().map(YouSearch::stem).distinct().toArray(String[]::new);
    blind = List.of(stems).contains("");
  }

  private static String stem(String pronoun) {
    return Stream.of(pronoun.split("[^a-z]"))
        .filter(run -> run.contains("y"))
        .findFirst()
        .orElse("");
  }

  boolean mayMatch(byte[] utf8, int from, int to) {
    int end = from;
    while ((end = ByteSearch.findInEitherCase(utf8, end, to, 'y')) < to) {
      int start = end;
      while (start > from && isLetter(utf8[start - 1])) {
        start--;
      }
      while (end < to && isLetter(utf8[end])) {
        end++;
      }
      for (String stem : stems) {
        if (stem.length() <= end - start && spells(utf8, start, end, stem)) {
          return true;
        }
      }
    }
    return blind;
  }

  /** Whether the word is the stem, whose last letter may repeat. */
  private static boolean spells(byte[] utf8, int start, int end, String stem) {
    if (stem.isEmpty()) {
      return true;
    }
    for (int i = 0; i < end - start; i++) {
      if ((utf8[start + i] | ByteSearch.CASE_BIT) != stem.charAt(Math.min(i, stem.length() - 1))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLetter(byte b) {
    int lower = b | ByteSearch.CASE_BIT;
    return lower >= 'a' && lower <= 'z';
  }
}
