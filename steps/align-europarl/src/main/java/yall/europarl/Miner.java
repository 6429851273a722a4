package yall.europarl;

import static yall.corpus.PluralForms.YOU;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import yall.corpus.Example;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.corpus.TextKey;
import yall.corpus.Words;

/**
 * Labels a sentence's one "you" with the number that its translation shows. Any thread may call it.
 */
final class Miner {
  /** A side is too long if it exceeds twice the other by this many characters. */
  private static final int LENGTH_SLACK = 30;

  private final Pivot pivot;
  private final Rule rule;
  private final Set<Evidence> kinds;
  private final boolean maskForms;
  private final String domain;

  Miner(Pivot pivot, Rule rule, Set<Evidence> kinds, boolean maskForms, String domain) {
    this.pivot = rule == Rule.PAPER ? pivot.upToLastOf(kinds) : pivot;
    this.rule = rule;
    this.kinds = kinds;
    this.maskForms = maskForms;
    this.domain = domain;
  }

  /** Takes a pair, which is {@code aligned} unless the lines around it are out of step. */
  void mine(Pair raw, boolean aligned, Harvest harvest) {
    if (raw.english().isBlank() || raw.foreign().isBlank()) {
      harvest.drop(Drop.BLANK);
      return;
    }
    String english = rule == Rule.PAPER ? raw.english() : Detokeniser.restore(raw.english());
    List<Passage> yous = eachYou(english);
    if (yous.size() != 1) {
      harvest.drop(yous.isEmpty() ? Drop.NO_YOU : Drop.SEVERAL_YOU);
      return;
    }

    Pair pair =
        new Pair(raw.source(), english, Normalizer.normalize(raw.foreign(), Normalizer.Form.NFC));
    if (rule == Rule.PAPER) {
      byPaper(pair, yous.get(0), harvest);
    } else if (aligned) {
      byAgreement(pair, yous.get(0), harvest);
    } else {
      harvest.drop(Drop.MISALIGNED);
    }
  }

  private void byPaper(Pair pair, Passage you, Harvest harvest) {
    List<Cue> cues = pivot.cues(pair);
    cues.removeIf(cue -> !kinds.contains(cue.kind()));
    if (cues.size() != 1) {
      harvest.drop(cues.isEmpty() ? Drop.NO_EVIDENCE : Drop.SEVERAL_PRONOUNS);
      return;
    }
    Plurality label = cues.get(0).plurality();
    if (label == null) {
      harvest.drop(Drop.UNMARKED);
    } else {
      harvest.add(example(pair, masked(you, label), label, cues.get(0)), null);
    }
  }

  private void byAgreement(Pair pair, Passage you, Harvest harvest) {
    List<Cue> cues = pivot.cues(pair);
    if (cues.isEmpty()) {
      harvest.drop(Drop.NO_EVIDENCE);
      return;
    }
    Plurality label = cues.get(0).plurality();
    if (label == null || cues.stream().anyMatch(cue -> cue.plurality() == null)) {
      harvest.drop(Drop.UNMARKED);
    } else if (cues.stream().anyMatch(cue -> cue.plurality() != label)) {
      harvest.drop(Drop.CONFLICTING);
    } else if (differInLength(pair)) {
      harvest.drop(Drop.UNEQUAL_LENGTH);
    } else {
      Passage shown = masked(you, label);
      TextKey wording = TextKey.of(shown.text());
      // Evidence of a kind that may not label can still show that a sentence is ambiguous.
      harvest.noteTranslation(wording, label);
      cues.stream()
          .filter(cue -> kinds.contains(cue.kind()))
          .min(Comparator.comparing(Cue::kind))
          .ifPresentOrElse(
              cue -> harvest.add(example(pair, shown, label, cue), wording),
              () -> harvest.drop(Drop.NO_EVIDENCE));
    }
  }

  /** Beside a singular, "you all" can only be a lookalike, as in "I told you all I know". */
  private Passage masked(Passage you, Plurality label) {
    return maskForms && label == Plurality.PLURAL ? Masking.ALL.apply(you) : you;
  }

  private Example example(Pair pair, Passage you, Plurality label, Cue cue) {
    String id = domain + ":" + pair.source();
    return you.toExample(id, domain, label, cue.form(), null, null, pair.source());
  }

  /** In no order. */
  private static List<Passage> eachYou(String text) {
    List<Passage> found = new ArrayList<>();
    // Searching for the rare letter is far faster than going from word to word.
    for (char initial : new char[] {'y', 'Y'}) {
      for (int start = -1; (start = text.indexOf(initial, start + 1)) >= 0; ) {
        int end = start + YOU.length();
        if (text.regionMatches(true, start, YOU, 0, YOU.length())
            && Words.isWhole(text, start, end)) {
          found.add(new Passage(text, start, end));
        }
      }
    }
    return found;
  }

  private static boolean differInLength(Pair pair) {
    int english = pair.english().length();
    int foreign = pair.foreign().length();
    return Math.max(english, foreign) > 2 * Math.min(english, foreign) + LENGTH_SLACK;
  }
}
