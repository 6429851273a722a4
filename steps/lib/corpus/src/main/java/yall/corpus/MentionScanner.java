package yall.corpus;

import static yall.corpus.PluralForms.YOU;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import yall.corpus.PluralForms.Phrase;

/** Reads one text from left to right, for the mentions in it. */
final class MentionScanner {
  private static final List<String> LINKS = List.of("http://", "https://", "www.");

  private final PluralForms forms;
  private final String text;
  private final List<Mention> mentions = new ArrayList<>();
  private int at;
  private boolean inQuotes;

  /** Past {@code at} if the last pronoun was followed by a lookalike, as by "all" in "all day". */
  private int refusedEnd;

  MentionScanner(PluralForms forms, String text) {
    this.forms = forms;
    this.text = text;
  }

  List<Mention> scan() {
    while ((at = Words.next(text, at)) < text.length()) {
      int start = at;
      char previous = start == 0 ? ' ' : text.charAt(start - 1);
      inQuotes |=
          Words.isApostrophe(previous) && (start == 1 || Words.isSpace(text.charAt(start - 2)));
      char initial = normalAt(start);
      if (previous != '@' && previous != '#') {
        if ((initial == 'h' || initial == 'w') && atLink()) {
          skipLink();
        } else if (forms.mayBeginWith(initial)) {
          takeMention();
        }
      }
      if (at == start) {
        at = Words.end(text, start);
      }
    }
    return mentions;
  }

  private boolean atLink() {
    for (String link : LINKS) {
      if (endOf(link) >= 0) {
        return true;
      }
    }
    return false;
  }

  private void skipLink() {
    while (at < text.length() && !Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private void takeMention() {
    int start = at;
    Phrase before = takeAll(forms.before);
    Phrase beforePlural = take(forms.beforePlural);
    int pronounStart = at;
    Phrase pronoun = take(forms.pronouns);
    if (pronoun == null) {
      at = start;
      return;
    }
    String mask = maskOf(text.substring(pronounStart, at));
    boolean bare = pronoun.form().equals(YOU);
    boolean lookalike = isLookalike(pronoun, pronounStart);
    Phrase after = takeAfter(pronounStart);
    // Of forms that overlap, the one that says most about the writer's dialect names them all.
    Phrase named = bare && after != null ? after : pronoun;
    if (beforePlural != null && (named.form().equals(YOU) || isLookalike(beforePlural, start))) {
      at = start;
      return;
    }
    String form = named.form().equals(YOU) && before != null ? before.form() : named.form();
    if (after == null && (lookalike || (form.equals(YOU) && refusedEnd > at))) {
      at = refusedEnd;
      mentions.add(new Mention(start, at, YOU, mask, true));
      return;
    }
    // "All of you" begins a sentence, while "ALL of you" is only stressed.
    if (start < pronounStart && isUpperCase(start) && !isUpperCase(start + 1)) {
      mask = "Y" + mask.substring(1);
    }
    if (form.endsWith("'s")
        || form.endsWith("'")
        || (!form.equals(YOU) && takePossessive(form, start))) {
      String ending = endsClause() ? "rs" : "r";
      mask += mask.equals("YOU") ? ending.toUpperCase(Locale.ROOT) : ending;
    }
    mentions.add(new Mention(start, at, form, mask, false));
  }

  /** "you" in the case that {@code pronoun} is written in. */
  static String maskOf(String pronoun) {
    if (pronoun.equalsIgnoreCase(YOU)) {
      return pronoun;
    }
    if (!Character.isUpperCase(pronoun.charAt(0))) {
      return YOU;
    }
    // The first word decides, unless it is a single letter.
    int space = pronoun.indexOf(' ');
    String word = space > 1 ? pronoun.substring(0, space) : pronoun;
    return word.equals(word.toUpperCase(Locale.ROOT)) ? "YOU" : "You";
  }

  private boolean isLookalike(Phrase phrase, int start) {
    return forms.lookalikes.match(phrase.form(), text, start, at);
  }

  /** Takes the words that follow a pronoun, and returns the first. */
  private @Nullable Phrase takeAfter(int pronounStart) {
    Phrase first = null;
    int end = at;
    for (Phrase word; (word = takeWordAfter()) != null && !isLookalike(word, pronounStart); ) {
      first = first == null ? word : first;
      end = at;
    }
    refusedEnd = at;
    at = end;
    return first;
  }

  /** In "thank you all of you", the "all" belongs to the second mention. */
  private @Nullable Phrase takeWordAfter() {
    int start = at;
    Phrase word = take(forms.after);
    if (word == null) {
      return null;
    }
    int end = at;
    at = start;
    boolean opensNext = take(" ") && takeAll(forms.before) != null && take(forms.pronouns) != null;
    at = opensNext ? start : end;
    return opensNext ? null : word;
  }

  private boolean takePossessive(String form, int start) {
    if (take("'s") || forms.lookalikes.match(form + "'s", text, start, at)) {
      return true;
    }
    boolean afterS = Character.toLowerCase(text.charAt(at - 1)) == 's';
    int end = endOf("'");
    return afterS && !inQuotes && end >= 0 && Words.end(text, end) == end && take("'");
  }

  /** Whether a possessive has no noun after it, and so is "yours". */
  private boolean endsClause() {
    int next = at;
    while (next < text.length() && Words.isSpace(text.charAt(next))) {
      next++;
    }
    return next == text.length() || ".,;:!?)\n".indexOf(text.charAt(next)) >= 0;
  }

  /** Takes as many of the phrases as stand here, and returns the last. */
  private @Nullable Phrase takeAll(List<Phrase> phrases) {
    Phrase last = null;
    for (Phrase phrase = take(phrases); phrase != null; phrase = take(phrases)) {
      last = phrase;
    }
    return last;
  }

  /** Moves past whichever phrase stands here, and returns it. */
  private @Nullable Phrase take(List<Phrase> phrases) {
    // Two letters rule out nearly every phrase.
    char first = normalAt(at);
    int next = at + 1;
    while (first == ' ' && normalAt(next) == ' ') {
      next++;
    }
    char second = normalAt(next);
    for (int i = 0; i < phrases.size(); i++) {
      String words = phrases.get(i).words();
      boolean likely =
          words.charAt(0) == first && (words.length() < 3 || words.charAt(1) == second);
      if (likely && take(words)) {
        return phrases.get(i);
      }
    }
    return null;
  }

  private char normalAt(int index) {
    return index < text.length() ? normal(text.charAt(index)) : 0;
  }

  private boolean take(String words) {
    int end = endOf(words);
    at = Math.max(at, end);
    return end >= 0;
  }

  /** Where the words end if they stand here, in any case, spacing or apostrophe; else -1. */
  private int endOf(String words) {
    int end = at;
    char wanted = 0;
    for (int i = 0; i < words.length(); i++) {
      boolean stretched = words.charAt(i) == '+';
      if (!stretched) {
        wanted = words.charAt(i);
        if (end == text.length() || normal(text.charAt(end++)) != wanted) {
          return -1;
        }
      }
      while ((stretched || wanted == ' ')
          && end < text.length()
          && normal(text.charAt(end)) == wanted) {
        end++;
      }
    }
    boolean midWord = Character.isLetterOrDigit(wanted) && Words.end(text, end) > end;
    return midWord ? -1 : end;
  }

  private boolean isUpperCase(int index) {
    return Character.isUpperCase(text.charAt(index));
  }

  private static char normal(char c) {
    if ((c >= 'a' && c <= 'z') || c == ' ') {
      return c;
    }
    if (Words.isSpace(c)) {
      return ' ';
    }
    return Words.isApostrophe(c) ? '\'' : Character.toLowerCase(c);
  }
}
