package yall.europarl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import yall.corpus.Words;

/** A language whose second person shows its number. */
final class Pivot {
  /** Every spelling has at least this many letters, by which it is looked up. */
  static final int KEY_LETTERS = 2;

  private record Spelling(String letters, boolean ending, Cue cue) {
    boolean matches(String text, int start, int end) {
      int length = letters.length();
      return (ending ? end - start > length : end - start == length)
          && text.regionMatches(true, end - length, letters, 0, length);
    }
  }

  private final Language language;
  private final Map<Integer, List<Spelling>> byLastLetters = new HashMap<>();

  Pivot(Language language, List<Cue> cues) {
    this.language = language;
    for (Cue cue : cues) {
      for (String spelling : cue.spellings()) {
        boolean ending = spelling.startsWith("-");
        byLastLetters
            .computeIfAbsent(key(spelling, spelling.length()), key -> new ArrayList<>())
            .add(new Spelling(spelling.substring(ending ? 1 : 0), ending, cue));
      }
    }
  }

  Language language() {
    return language;
  }

  /** For each word of the translation, the table's first cue that applies to it, if any does. */
  List<Cue> cues(Pair pair) {
    String text = pair.foreign();
    List<Cue> found = new ArrayList<>();
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      List<Spelling> spellings =
          end - start < KEY_LETTERS ? null : byLastLetters.get(key(text, end));
      if (spellings == null) {
        continue;
      }
      for (Spelling spelling : spellings) {
        if (spelling.matches(text, start, end) && spelling.cue().applies(pair, start)) {
          found.add(spelling.cue());
          break;
        }
      }
    }
    return found;
  }

  private static int key(String text, int end) {
    return 31 * Character.toLowerCase(text.charAt(end - KEY_LETTERS))
        + Character.toLowerCase(text.charAt(end - 1));
  }
}
