package yall.twitter;

import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import yall.corpus.PluralForms;
import yall.corpus.Words;

/**
 * Whether a bare "you" is said to one person. In a reply it nearly always is. Elsewhere it is more
 * often said to anyone ("if you can't sleep, read") or to all the author's readers.
 */
final class Addressee {
  /** Words that speak to a crowd. */
  private static final Set<String> CROWD =
      words("everyone everybody guys ladies folks peeps tweeps followers yourselves ff");

  /** "Some of you", "all you haters", "you three". */
  private static final Set<String> CROWD_BEFORE =
      words("all both those some many any each none most few two three");

  private static final Set<String> CROWD_AFTER = words("people ppl three kids boys niggas bitches");

  /** Words of maxims and advice. */
  private static final Set<String> GENERIC =
      words(
          "if when whenever unless until sometimes anyone someone somebody people life ever never"
              + " always can cant gotta must who god");

  /** The shapes of all those words. Most of a text's words have another, and are passed over. */
  private static final BitSet SHAPES = new BitSet();

  static {
    Stream.of(
            CROWD, CROWD_BEFORE, CROWD_AFTER, GENERIC, Set.of(PluralForms.YOU, PostText.LINK, "of"))
        .flatMap(Set::stream)
        .forEach(word -> SHAPES.set(shape(word, 0, word.length())));
  }

  private Addressee() {}

  /** {@code text} is tidied, so that each name in it reads "@user". */
  static boolean isOnePerson(String text, Post.Kind kind) {
    boolean named = text.startsWith(PostText.USER);
    if (named && opensWithTwoNames(text)) {
      return false;
    }
    boolean reply = named || kind == Post.Kind.REPLY;
    if (!reply && text.chars().anyMatch(c -> "#\"“”~♫".indexOf(c) >= 0)) {
      return false;
    }
    String lower = text.toLowerCase(Locale.ROOT);
    String previous = "";
    for (int at = Words.next(lower, 0), end; at < lower.length(); at = Words.next(lower, end)) {
      end = Words.end(lower, at);
      boolean mayBeCue = SHAPES.get(shape(lower, at, end));
      String word = mayBeCue ? lower.substring(at, end) : "";
      if (mayBeCue
          && (CROWD.contains(word)
              || (word.equals(PluralForms.YOU) && CROWD_BEFORE.contains(previous))
              || (previous.equals(PluralForms.YOU) && CROWD_AFTER.contains(word))
              || (!reply && (word.equals(PostText.LINK) || GENERIC.contains(word))))) {
        return false;
      }
      previous = word.equals("of") ? previous : word;
    }
    return true;
  }

  private static boolean opensWithTwoNames(String text) {
    int next = Words.next(text, PostText.USER.length());
    next = text.startsWith("and ", next) ? next + "and @".length() : next;
    return text.startsWith(PostText.USER, next - 1);
  }

  /** A word's first letter, last letter and length, in five bits each. */
  private static int shape(String text, int start, int end) {
    return (text.charAt(start) & 31) << 10
        | (text.charAt(end - 1) & 31) << 5
        | ((end - start) & 31);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
