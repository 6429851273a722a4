package yall.europarl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import yall.corpus.Words;
import yall.step.InputException;

/** Notices from a text's first pairs that its sides are swapped, or in another language. */
final class LanguageCheck {
  static final int PAIRS = 200;

  /** Another language must have this many common words, and this many times the expected one's. */
  private static final int MIN_WORDS = 8;

  private static final int MARGIN = 3;

  private final Language pivot;
  private final List<Language> known;
  private final List<String> english = new ArrayList<>();
  private final List<String> foreign = new ArrayList<>();

  LanguageCheck(Language pivot, List<Language> known) {
    this.pivot = pivot;
    this.known = known;
  }

  void add(Pair pair) {
    addWords(pair.english(), english);
    addWords(pair.foreign(), foreign);
  }

  /** Refuses the text, which messages call {@code name}, unless each side is as expected. */
  void require(String name) {
    Language first = guess(english, Language.ENGLISH);
    Language second = guess(foreign, pivot);
    boolean firstIsEnglish = first.equals(Language.ENGLISH);
    // A short first side may pass for English only because nothing speaks against it.
    if (second.equals(Language.ENGLISH) && !guess(english, pivot).equals(Language.ENGLISH)) {
      throw new InputException(
          name
              + ": the sides look swapped. Give the English as --english, or as a table's first"
              + " column, or name the columns in a header.");
    } else if (!firstIsEnglish) {
      throw new InputException(
          name + ": the English side reads as '" + first.code() + "'; give English text.");
    } else if (second.equals(Language.ENGLISH)) {
      throw new InputException(name + ": both sides read as English; give its translation.");
    } else if (!second.equals(pivot)) {
      throw new InputException(
          "%s: the translation reads as '%s', not '%s'; pass --language %2$s."
              .formatted(name, second.code(), pivot.code()));
    }
  }

  private Language guess(List<String> words, Language expected) {
    long bar = Math.max(MIN_WORDS, MARGIN * count(words, expected));
    return known.stream()
        .filter(language -> count(words, language) >= bar)
        .max(Comparator.comparingLong(language -> count(words, language)))
        .orElse(expected);
  }

  private static long count(List<String> words, Language language) {
    return words.stream().filter(language.commonWords()::contains).count();
  }

  private static void addWords(String text, List<String> words) {
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      words.add(text.substring(start, end).toLowerCase(Locale.ROOT));
    }
  }
}
