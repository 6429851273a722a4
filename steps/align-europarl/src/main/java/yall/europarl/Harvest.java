package yall.europarl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Stats;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.corpus.TextKey;

/** What some pairs gave. Which candidates are kept shows only once all pairs are known. */
final class Harvest {
  private record Candidate(Example example, @Nullable TextKey wording) {}

  private final Tally<Drop> tally = new Tally<>(Drop.class);
  private final List<Candidate> candidates = new ArrayList<>();
  private final Map<TextKey, Set<Plurality>> translatedAs = new HashMap<>();

  void drop(Drop reason) {
    tally.drop(reason);
  }

  /** An example without a {@code wording} is compared with no other. */
  void add(Example example, @Nullable TextKey wording) {
    candidates.add(new Candidate(example, wording));
  }

  void noteTranslation(TextKey wording, Plurality label) {
    translatedAs.computeIfAbsent(wording, key -> EnumSet.noneOf(Plurality.class)).add(label);
  }

  void addAll(Harvest later) {
    tally.addAll(later.tally);
    candidates.addAll(later.candidates);
    later.translatedAs.forEach(
        (wording, labels) -> labels.forEach(label -> noteTranslation(wording, label)));
  }

  /** Writes the examples and their counts. */
  Stats write(Path out) throws IOException {
    Set<TextKey> written = new HashSet<>();
    try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      for (Candidate candidate : candidates) {
        TextKey wording = candidate.wording();
        if (wording != null && translatedAs.getOrDefault(wording, Set.of()).size() > 1) {
          drop(Drop.AMBIGUOUS);
        } else if (wording != null && !written.add(wording)) {
          drop(Drop.DUPLICATE);
        } else {
          table.add(candidate.example());
          tally.keep(candidate.example());
        }
      }
    }
    return tally.write(out);
  }
}
