package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Finds "you" and its plural forms in a text.
 *
 * <p>Forms overlap: "all of you guys" holds two, and masking either would leave the other. So the
 * list is taken apart into pronouns (you, y'all), the words that stand before "you" (all of) and
 * those that follow it (guys), and one mention is a pronoun with all such words around it.
 */
public final class PluralForms {
  public static final String YOU = "you";

  private static final List<String> FORMS = load();
  private static final List<String> BEFORE =
      FORMS.stream()
          .filter(form -> form.endsWith(" " + YOU))
          .map(form -> form.substring(0, form.length() - YOU.length()))
          .toList();
  private static final List<String> AFTER =
      FORMS.stream()
          .filter(form -> form.matches("you[ -].*"))
          .map(form -> form.substring(YOU.length()))
          .toList();
  static final List<String> PRONOUNS =
      Stream.concat(Stream.of(YOU), FORMS.stream().filter(form -> !form.matches(".*[ -].*")))
          .toList();
  private static final List<String> POSSESSIVES = List.of("'s");
  private static final List<String> LINKS = List.of("http://", "https://", "www.");

  /** The letters that a mention or a link can begin with. Other words are passed over at once. */
  private static final String INITIALS =
      Stream.of(BEFORE, PRONOUNS, LINKS)
          .flatMap(List::stream)
          .map(phrase -> phrase.substring(0, 1))
          .distinct()
          .reduce("", String::concat);

  private final String text;
  private int at;
  private boolean inQuotes;

  private PluralForms(String text) {
    this.text = text;
  }

  /** Every bare "you" and plural form, in order, except within links, @names and #tags. */
  public static List<Mention> mentions(String text) {
    return new PluralForms(text).scan();
  }

  private List<Mention> scan() {
    List<Mention> mentions = new ArrayList<>();
    while ((at = Words.next(text, at)) < text.length()) {
      int start = at;
      char previous = start == 0 ? ' ' : text.charAt(start - 1);
      inQuotes |= Words.isApostrophe(previous) && (start == 1 || isSpace(text.charAt(start - 2)));
      boolean named = previous == '@' || previous == '#';
      if (!named && INITIALS.indexOf(Character.toLowerCase(text.charAt(start))) >= 0) {
        if (take(LINKS).isEmpty()) {
          takeMention(mentions);
        } else {
          skipLink();
        }
      }
      if (at == start) {
        at = Words.end(text, start);
      }
    }
    return mentions;
  }

  private void skipLink() {
    while (at < text.length() && !Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private void takeMention(List<Mention> mentions) {
    int start = at;
    String before = takeAll(BEFORE);
    int pronounStart = at;
    String pronoun = take(PRONOUNS);
    if (pronoun.isEmpty()) {
      return;
    }
    String mask = maskOf(text.substring(pronounStart, at));
    String form = formOf(before, pronoun, takeAfter());
    // "All of you" begins a sentence, while "ALL of you" is only stressed.
    if (!before.isEmpty() && isUpperCase(start) && !isUpperCase(start + 1)) {
      mask = "Y" + mask.substring(1);
    }
    if (!form.equals(YOU) && takePossessive()) {
      mask += mask.equals("YOU") ? "R" : "r";
    }
    mentions.add(new Mention(start, at, form, mask));
  }

  /** Of forms that overlap, the one that says most about the writer's dialect. */
  private static String formOf(String before, String pronoun, String after) {
    if (pronoun.equals(YOU)) {
      return after.isEmpty() ? before + YOU : YOU + after;
    }
    return FORMS.contains(pronoun + after) ? pronoun + after : pronoun;
  }

  /** "you" in the case that {@code pronoun} is written in. */
  static String maskOf(String pronoun) {
    if (pronoun.equalsIgnoreCase(YOU)) {
      return pronoun;
    }
    if (!Character.isUpperCase(pronoun.charAt(0))) {
      return YOU;
    }
    return pronoun.equals(pronoun.toUpperCase(Locale.ROOT)) ? "YOU" : "You";
  }

  /** Takes the words that follow a pronoun, and returns the first. */
  private String takeAfter() {
    String first = "";
    while (!nextMentionFollows()) {
      String word = take(AFTER);
      if (word.isEmpty()) {
        break;
      }
      first = first.isEmpty() ? word : first;
    }
    return first;
  }

  /** In "thank you all of you", the "all" belongs to the second mention. */
  private boolean nextMentionFollows() {
    int start = at;
    boolean follows =
        !take(List.of(" ")).isEmpty() && !takeAll(BEFORE).isEmpty() && !take(PRONOUNS).isEmpty();
    at = start;
    return follows;
  }

  private boolean takePossessive() {
    if (!take(POSSESSIVES).isEmpty()) {
      return true;
    }
    boolean afterS = Character.toLowerCase(text.charAt(at - 1)) == 's';
    int end = endOf("'");
    if (afterS && !inQuotes && end >= 0 && Words.end(text, end) == end) {
      at = end;
      return true;
    }
    return false;
  }

  /** Takes as many of the phrases as stand here, and returns the last. */
  private String takeAll(List<String> phrases) {
    String last = "";
    for (String phrase = take(phrases); !phrase.isEmpty(); phrase = take(phrases)) {
      last = phrase;
    }
    return last;
  }

  /** Moves past whichever phrase stands here and returns it, or returns "". */
  private String take(List<String> phrases) {
    for (String phrase : phrases) {
      int end = endOf(phrase);
      if (end >= 0) {
        at = end;
        return phrase;
      }
    }
    return "";
  }

  /** Where the phrase ends if it stands here, in any case, spacing or apostrophe; else -1. */
  private int endOf(String phrase) {
    int end = at;
    for (int i = 0; i < phrase.length(); i++) {
      char wanted = phrase.charAt(i);
      if (end == text.length() || normal(text.charAt(end++)) != wanted) {
        return -1;
      }
      while (wanted == ' ' && end < text.length() && isSpace(text.charAt(end))) {
        end++;
      }
    }
    boolean midWord =
        Character.isLetter(phrase.charAt(phrase.length() - 1)) && Words.end(text, end) > end;
    return midWord ? -1 : end;
  }

  private boolean isUpperCase(int index) {
    return Character.isUpperCase(text.charAt(index));
  }

  private static char normal(char c) {
    if (isSpace(c)) {
      return ' ';
    }
    return Words.isApostrophe(c) ? '\'' : Character.toLowerCase(c);
  }

  /** A line break is none: it ends a phrase. */
  private static boolean isSpace(char c) {
    return c == '\t' || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  private static List<String> load() {
    try {
      return IOUtils.resourceToString("/yall/corpus/plural-forms.txt", UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
