package yall.europarl;

import static yall.corpus.PluralForms.YOU;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.corpus.Stats;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.corpus.TextKey;
import yall.corpus.Words;

/** Labels a sentence's one "you" with the number that its translation shows. */
final class Miner {
  /** A side is too long if it exceeds twice the other by this many characters. */
  private static final int LENGTH_SLACK = 30;

  private record Candidate(Example example, TextKey wording) {}

  private final Pivot pivot;
  private final Rule rule;
  private final Set<Evidence> kinds;
  private final boolean maskForms;
  private final String domain;
  private final Tally<Drop> tally = new Tally<>(Drop.class);
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<TextKey, Set<Plurality>> translatedAs = new HashMap<>();

  Miner(Pivot pivot, Rule rule, Set<Evidence> kinds, boolean maskForms, String domain) {
    this.pivot = pivot;
    this.rule = rule;
    this.kinds = kinds;
    this.maskForms = maskForms;
    this.domain = domain;
  }

  void drop(Drop reason) {
    tally.drop(reason);
  }

  /** Takes a pair, which is {@code aligned} unless the lines around it are out of step. */
  void add(Pair raw, boolean aligned) {
    if (raw.english().isBlank() || raw.foreign().isBlank()) {
      drop(Drop.BLANK);
      return;
    }
    String english = rule == Rule.PAPER ? raw.english() : Detokeniser.restore(raw.english());
    List<Passage> yous = eachYou(english);
    if (yous.size() != 1) {
      drop(yous.isEmpty() ? Drop.NO_YOU : Drop.SEVERAL_YOU);
      return;
    }

    Pair pair =
        new Pair(raw.source(), english, Normalizer.normalize(raw.foreign(), Normalizer.Form.NFC));
    if (rule == Rule.PAPER) {
      byPaper(pair, yous.get(0));
    } else if (aligned) {
      byAgreement(pair, yous.get(0));
    } else {
      drop(Drop.MISALIGNED);
    }
  }

  private void byPaper(Pair pair, Passage you) {
    List<Cue> cues = pivot.cues(pair).stream().filter(cue -> kinds.contains(cue.kind())).toList();
    if (cues.size() != 1) {
      drop(cues.isEmpty() ? Drop.NO_EVIDENCE : Drop.SEVERAL_PRONOUNS);
      return;
    }
    Plurality label = cues.get(0).plurality();
    if (label == null) {
      drop(Drop.UNMARKED);
    } else {
      Passage shown = masked(you, label);
      candidates.add(
          new Candidate(example(pair, shown, label, cues.get(0)), TextKey.of(shown.text())));
    }
  }

  private void byAgreement(Pair pair, Passage you) {
    List<Cue> cues = pivot.cues(pair);
    if (cues.isEmpty()) {
      drop(Drop.NO_EVIDENCE);
      return;
    }
    Plurality label = cues.get(0).plurality();
    if (label == null || cues.stream().anyMatch(cue -> cue.plurality() == null)) {
      drop(Drop.UNMARKED);
    } else if (cues.stream().anyMatch(cue -> cue.plurality() != label)) {
      drop(Drop.CONFLICTING);
    } else if (differInLength(pair)) {
      drop(Drop.UNEQUAL_LENGTH);
    } else {
      Passage shown = masked(you, label);
      TextKey wording = TextKey.of(shown.text());
      // Evidence of a kind that may not label can still show that a sentence is ambiguous.
      translatedAs.computeIfAbsent(wording, key -> EnumSet.noneOf(Plurality.class)).add(label);
      cues.stream()
          .filter(cue -> kinds.contains(cue.kind()))
          .min(Comparator.comparing(Cue::kind))
          .ifPresentOrElse(
              cue -> candidates.add(new Candidate(example(pair, shown, label, cue), wording)),
              () -> drop(Drop.NO_EVIDENCE));
    }
  }

  /** Writes the examples and their counts, once every translation of each sentence is known. */
  Stats write(Path out) throws IOException {
    Set<TextKey> written = new HashSet<>();
    try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      for (Candidate candidate : candidates) {
        if (translatedAs.getOrDefault(candidate.wording(), Set.of()).size() > 1) {
          drop(Drop.AMBIGUOUS);
        } else if (rule == Rule.AGREEMENT && !written.add(candidate.wording())) {
          drop(Drop.DUPLICATE);
        } else {
          table.add(candidate.example());
          tally.keep(candidate.example());
        }
      }
    }
    return tally.write(out);
  }

  /** Beside a singular, "you all" can only be a lookalike, as in "I told you all I know". */
  private Passage masked(Passage you, Plurality label) {
    return maskForms && label == Plurality.PLURAL ? Masking.ALL.apply(you) : you;
  }

  private Example example(Pair pair, Passage you, Plurality label, Cue cue) {
    String id = domain + ":" + pair.source();
    return you.toExample(id, domain, label, cue.form(), null, null, pair.source());
  }

  private static List<Passage> eachYou(String text) {
    List<Passage> found = new ArrayList<>();
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      if (end - start == YOU.length() && text.regionMatches(true, start, YOU, 0, YOU.length())) {
        found.add(new Passage(text, start, end));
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
