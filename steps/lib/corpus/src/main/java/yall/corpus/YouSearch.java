package yall.corpus;

import java.util.stream.Stream;

/**
 * Tells from its bytes whether a text may hold "you" or a plural form. Most do not, and those are
 * never decoded. Every such word has a "y", a rare letter, so only the words around one are read.
 */
public final class YouSearch {
  /** The letters that each pronoun begins with: "y" for "y'all". */
  private static final String[] STEMS =
      PluralForms.PRONOUNS.stream()
          .map(pronoun -> pronoun.replaceFirst("[^a-z].*", ""))
          .distinct()
          .toArray(String[]::new);

  static {
    if (!Stream.of(STEMS).allMatch(stem -> stem.contains("y"))) {
      throw new IllegalStateException("A plural form without a y would never be found.");
    }
  }

  private YouSearch() {}

  public static boolean mayMatch(byte[] utf8, int from, int to) {
    int end = from;
    while ((end = ByteSearch.findInEitherCase(utf8, end, to, 'y')) < to) {
      int start = end;
      while (start > from && isLetter(utf8[start - 1])) {
        start--;
      }
      while (end < to && isLetter(utf8[end])) {
        end++;
      }
      for (String stem : STEMS) {
        if (stem.length() == end - start && spells(utf8, start, stem)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean spells(byte[] utf8, int start, String stem) {
    for (int i = 0; i < stem.length(); i++) {
      if ((utf8[start + i] | ByteSearch.CASE_BIT) != stem.charAt(i)) {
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
