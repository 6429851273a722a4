package yall.europarl;

import java.util.Map;
import java.util.regex.Pattern;

/** Undoes the Moses tokeniser in English, whose spacing would tell a model the corpus. */
final class Detokeniser {
  private static final Map<String, String> ESCAPES =
      Map.of(
          "apos;", "'", "quot;", "\"", "lt;", "<", "gt;", ">", "#91;", "[", "#93;", "]", "#124;",
          "|", "", "&");
  private static final Pattern ESCAPE =
      Pattern.compile("&(?:amp;)*+(apos;|quot;|lt;|gt;|#91;|#93;|#124;|)");

  /** "it 's", "it ' s", and raw Europarl's "rapporteur' s". */
  private static final Pattern CLITIC =
      Pattern.compile("(?<=\\p{L}) ?(['’]) ?(?=(?:s|t|d|m|re|ve|ll)\\b(?![-'’]))");

  private Detokeniser() {}

  static String restore(String sentence) {
    String text = sentence.strip();
    if (text.indexOf('&') >= 0) {
      text = ESCAPE.matcher(text).replaceAll(escape -> ESCAPES.getOrDefault(escape.group(1), "&"));
    }
    text = closeUp(text.replace(" @-@ ", "-"));
    if (hasLoose(text, '\'') || hasLoose(text, '’')) {
      text = CLITIC.matcher(text).replaceAll("$1");
    }
    return closeUpQuotes(closeUpQuotes(text.replace(" n't", "n't"), '\''), '"');
  }

  /** Whether the mark ever has a space beside it, which spares most sentences the slow pattern. */
  private static boolean hasLoose(String text, char mark) {
    for (int at = -1; (at = text.indexOf(mark, at + 1)) >= 0; ) {
      if (charAt(text, at - 1) == ' ' || charAt(text, at + 1) == ' ') {
        return true;
      }
    }
    return false;
  }

  /** Removes repeated spaces, and those inside brackets and before punctuation. */
  private static String closeUp(String text) {
    char[] kept = new char[text.length()];
    int length = 0;
    for (int i = 0; i < kept.length; i++) {
      char c = text.charAt(i);
      if (c != ' '
          || !(length == 0 || "([“‘".indexOf(kept[length - 1]) >= 0 || closes(text, i + 1))) {
        kept[length++] = c;
      }
    }
    return length == kept.length ? text : new String(kept, 0, length);
  }

  /** The full stop in " .5" or " .NET" begins a word. */
  private static boolean closes(String text, int at) {
    char c = charAt(text, at);
    return c == ' '
        || (",.;:!?%)]”’".indexOf(c) >= 0 && !Character.isLetterOrDigit(charAt(text, at + 1)));
  }

  /** A mark on its own opens a quotation after a comma or before another, or else ends a word. */
  private static String closeUpQuotes(String text, char mark) {
    StringBuilder result = new StringBuilder();
    boolean open = false;
    int copied = 0;
    for (int at = -1; (at = text.indexOf(mark, at + 1)) >= 0; ) {
      boolean spaceBefore = charAt(text, at - 1) == ' ';
      boolean wordAfter = Character.isLetterOrDigit(charAt(text, at + 1));
      if (wordAfter || (!spaceBefore && !open)) {
        open |= spaceBefore;
      } else if (!open
          && (at == 0 || ",:(".indexOf(charAt(text, at - 2)) >= 0 || endsLater(text, at))) {
        open = true;
        if (text.startsWith(" ", at + 1)) {
          result.append(text, copied, at + 1);
          copied = at + 2;
        }
      } else {
        if (spaceBefore && at > copied && (open || charAt(text, at - 2) == 's')) {
          result.append(text, copied, at - 1);
          copied = at;
        }
        open = false;
      }
    }
    return copied == 0 ? text : result.append(text, copied, text.length()).toString();
  }

  private static boolean endsLater(String text, int opening) {
    char mark = text.charAt(opening);
    for (int at = opening; (at = text.indexOf(mark, at + 1)) >= 0; ) {
      if (!Character.isLetterOrDigit(charAt(text, at + 1))) {
        return true;
      }
    }
    return false;
  }

  private static char charAt(String text, int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
  }
}
