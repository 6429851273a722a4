package yall.corpus;

import static yall.corpus.PluralForms.YOU;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import yall.corpus.PluralForms.Phrase;

/** Reads one text from left to right, for the mentions in it. */
final class MentionScanner {
  static final List<String> LINKS = List.of("http://", "https://", "www.");

  /** The answers of {@link #normalise} for the commonest characters. */
  private static final char[] NORMAL = new char[256];

  static {
    for (char c = 0; c < NORMAL.length; c++) {
      NORMAL[c] = normalise(c);
    }
  }

  private final PluralForms forms;
  private final String text;

  /** The text in lower case, with one kind of space and of apostrophe, and then two zeros. */
  private final char[] normal;

  private final List<Mention> mentions = new ArrayList<>();
  private int at;
  private boolean inQuotes;

  /** Past {@code at} if the last pronoun was followed by a lookalike, as by "all" in "all day". */
  private int refusedEnd;

  MentionScanner(PluralForms forms, String text) {
    this.forms = forms;
    this.text = text;
    normal = new char[text.length() + 2];
    text.getChars(0, text.length(), normal, 0);
    for (int i = 0; i < normal.length; i++) {
      normal[i] = normal[i] < NORMAL.length ? NORMAL[normal[i]] : normalise(normal[i]);
    }
  }

  List<Mention> scan() {
    while (skipToOpening()) {
      int start = at;
      char previous = start == 0 ? ' ' : normal[start - 1];
      if (previous != '@' && previous != '#' && Words.beginsAt(text, start)) {
        if (atLink()) {
          skipLink();
        } else {
          takeMention();
        }
      }
      at = Math.max(at, start + 1);
    }
    return mentions;
  }

  /** Moves on to two characters that can open a mention or a link, if there are any. */
  private boolean skipToOpening() {
    int i = at;
    for (; i < text.length() && !forms.mayBeginWith(normal[i], normal[i + 1]); i++) {
      if (normal[i] == '\'' && (i == 0 || normal[i - 1] == ' ')) {
        inQuotes |= Words.isWordChar(normal[i + 1]);
      }
    }
    at = i;
    return at < text.length();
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
    char first = normal[at];
    int next = at + 1;
    while (first == ' ' && normal[next] == ' ') {
      next++;
    }
    char second = normal[next];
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
        if (normal[end++] != wanted) {
          return -1;
        }
      }
      while ((stretched || wanted == ' ') && normal[end] == wanted) {
        end++;
      }
    }
    boolean midWord = Character.isLetterOrDigit(wanted) && Words.goesOnWith(normal[end]);
    return midWord ? -1 : end;
  }

  private boolean isUpperCase(int index) {
    return Character.isUpperCase(text.charAt(index));
  }

  private static char normalise(char c) {
    if (Words.isSpace(c)) {
      return ' ';
    }
    return Words.isApostrophe(c) ? '\'' : Character.toLowerCase(c);
  }
}
