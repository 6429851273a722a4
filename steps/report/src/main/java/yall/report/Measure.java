package yall.report;

import java.util.List;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.stats.Interval;

/** A way to turn marks into one score. */
enum Measure {
  ACCURACY("accuracy"),
  /** The mean of the two classes' accuracies, for which chance is a half on any test set. */
  BALANCED("balanced accuracy");

  /** The least share of the rarer class at which a guess gains next to nothing. */
  private static final double EVEN_ENOUGH = 0.48;

  private final String label;

  Measure(String label) {
    this.label = label;
  }

  /** Balanced accuracy if plain accuracy would flatter a guess, and both classes are there. */
  static Measure fairFor(List<Example> examples) {
    long plurals = examples.stream().filter(each -> each.label() == Plurality.PLURAL).count();
    long rarer = Math.min(plurals, examples.size() - plurals);
    return rarer > 0 && rarer < EVEN_ENOUGH * examples.size() ? BALANCED : ACCURACY;
  }

  String label() {
    return label;
  }

  Interval of(Marks marks) {
    return switch (this) {
      case ACCURACY -> Interval.of(marks.singularsRight() + marks.pluralsRight(), marks.examples());
      case BALANCED ->
          Interval.ofMean(
              Interval.of(marks.singularsRight(), marks.singulars()),
              Interval.of(marks.pluralsRight(), marks.plurals()));
    };
  }

  /** The mean over the seeds, with its interval and their spread. Absent if there is no score. */
  Table.Entry entry(List<Marks> seeds) {
    if (seeds.isEmpty() || seeds.get(0).examples() == 0) {
      return Table.Entry.ABSENT;
    }
    Sample sample = new Sample(seeds.stream().map(marks -> of(marks).share()).toList());
    return Table.Entry.of(of(Marks.mean(seeds)))
        .withSpread(sample.spread().map(Figures::percent).orElse(""));
  }
}
