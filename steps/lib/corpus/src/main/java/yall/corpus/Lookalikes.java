package yall.corpus;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The neighbours that show a plural form to be none: "miss you all day", "thank yous". */
final class Lookalikes {
  static final Lookalikes NONE = new Lookalikes(List.of());

  /** Such as {@code you all>day} and {@code yous<thank}. */
  private final Set<String> contexts = new HashSet<>();

  Lookalikes(List<String> rules) {
    for (String rule : rules) {
      int sign = Math.max(rule.indexOf('<'), rule.indexOf('>'));
      for (String word : rule.substring(sign + 1).strip().split(" ", -1)) {
        contexts.add(rule.substring(0, sign).strip() + rule.charAt(sign) + word);
      }
    }
  }

  /** Whether the words from {@code start} to {@code end}, which spell {@code form}, are not it. */
  boolean match(String form, String text, int start, int end) {
    return contexts.contains(form + ">" + wordAfter(text, end))
        || contexts.contains(form + "<" + wordBefore(text, start));
  }

  /** The next word in lower case, or "" if punctuation or the line's end comes first. */
  private static String wordAfter(String text, int from) {
    int start = from;
    while (start < text.length() && joins(text.charAt(start))) {
      start++;
    }
    return text.substring(start, Words.end(text, start)).toLowerCase(Locale.ROOT);
  }

  private static String wordBefore(String text, int from) {
    int end = from;
    while (end > 0 && joins(text.charAt(end - 1))) {
      end--;
    }
    int start = end;
    while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
      start--;
    }
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }

  private static boolean joins(char c) {
    return c == '-' || Words.isSpace(c);
  }
}
