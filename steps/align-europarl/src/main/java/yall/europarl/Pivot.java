package yall.europarl;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import yall.corpus.Words;

/** A language whose second person shows its number. */
final class Pivot {
  /** Every spelling has at least this many letters, by which it is looked up. */
  static final int KEY_LETTERS = 2;

  private static final int KEYS = 4096;

  private record Spelling(String letters, boolean ending, Cue cue) {
    boolean matches(String text, int start, int end) {
      int length = letters.length();
      return (ending ? end - start > length : end - start == length)
          && text.regionMatches(true, end - length, letters, 0, length);
    }
  }

  private final Language language;
  private final List<Cue> table;
  private final Spelling[][] byLastLetters = new Spelling[KEYS][0];

  Pivot(Language language, List<Cue> cues) {
    this.language = language;
    this.table = cues;
    for (Cue cue : cues) {
      for (String spelling : cue.spellings()) {
        boolean ending = spelling.startsWith("-");
        int key = key(spelling, spelling.length());
        byLastLetters[key] =
            ArrayUtils.add(
                byLastLetters[key], new Spelling(spelling.substring(ending ? 1 : 0), ending, cue));
      }
    }
  }

  Language language() {
    return language;
  }

  /** Finds the same cues of these kinds, with less work: later cues take no word from them. */
  Pivot upToLastOf(Set<Evidence> kinds) {
    int end = table.size();
    while (end > 0 && !kinds.contains(table.get(end - 1).kind())) {
      end--;
    }
    return new Pivot(language, table.subList(0, end));
  }

  /** For each word of the translation, the table's first cue that applies to it, if any does. */
  List<Cue> cues(Pair pair) {
    String text = pair.foreign();
    List<Cue> found = new ArrayList<>();
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      if (end - start < KEY_LETTERS) {
        continue;
      }
      for (Spelling spelling : byLastLetters[key(text, end)]) {
        if (spelling.matches(text, start, end) && spelling.cue().applies(pair, start)) {
          found.add(spelling.cue());
          break;
        }
      }
    }
    return found;
  }

  private static int key(String text, int end) {
    return (31 * Character.toLowerCase(text.charAt(end - KEY_LETTERS))
            + Character.toLowerCase(text.charAt(end - 1)))
        % KEYS;
  }
}
