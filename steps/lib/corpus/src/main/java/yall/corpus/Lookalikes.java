package yall.corpus;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The neighbours that show a plural form to be none: "miss you all day", "thank yous". */
final class Lookalikes {
  static final Lookalikes NONE = new Lookalikes(List.of());

  private final Map<String, Set<String>> after = new HashMap<>();
  private final Map<String, Set<String>> before = new HashMap<>();

  Lookalikes(List<String> rules) {
    for (String rule : rules) {
      String[] sides = rule.split(" [<>] ", 2);
      (rule.contains(">") ? after : before)
          .computeIfAbsent(sides[0], form -> new HashSet<>())
          .addAll(List.of(sides[1].split(" ", -1)));
    }
  }

  /** Whether the words from {@code start} to {@code end}, which spell {@code form}, are not it. */
  boolean match(String form, String text, int start, int end) {
    Set<String> next = after.get(form);
    Set<String> previous = before.get(form);
    return (next != null && next.contains(wordAfter(text, end)))
        || (previous != null && previous.contains(wordBefore(text, start)));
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
