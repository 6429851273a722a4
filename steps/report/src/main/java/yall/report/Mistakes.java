package yall.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.corpus.Prediction;

/** The errors that one training set's models were surest of, on one test set. */
public record Mistakes(TrainingSet train, String test, List<Mistake> worst) {
  private static final int FOR_EACH_LABEL = 3;

  /** In code points, on each side of the target. */
  private static final int CONTEXT = 140;

  /** {@code confidence} is the wrong label's probability, as a mean over the seeds. */
  public record Mistake(Example example, double confidence) {

    public String before() {
      Passage passage = Passage.of(example);
      int from = passage.text().offsetByCodePoints(0, Math.max(0, example.start() - CONTEXT));
      return (from > 0 ? "…" : "") + passage.text().substring(from, passage.start());
    }

    public String target() {
      return Passage.of(example).target();
    }

    public String after() {
      String rest = example.text().substring(Passage.of(example).end());
      return rest.codePointCount(0, rest.length()) <= CONTEXT
          ? rest
          : rest.substring(0, rest.offsetByCodePoints(0, CONTEXT)) + "…";
    }

    public Plurality predicted() {
      return example.label() == Plurality.PLURAL ? Plurality.SINGULAR : Plurality.PLURAL;
    }
  }

  /** For each test set with errors, those of the models that were trained closest to it. */
  static List<Mistakes> in(Results results) {
    List<Mistakes> all = new ArrayList<>();
    for (String test : results.testSets()) {
      TrainingSet closest =
          results.trainingSets().stream()
              .filter(train -> !results.seeds(train, test).isEmpty())
              .min(
                  Comparator.comparing((TrainingSet train) -> !train.domains().contains(test))
                      .thenComparing(train -> train.domains().size()))
              .orElseThrow();
      all.add(new Mistakes(closest, test, worst(results.seeds(closest, test))));
    }
    all.removeIf(mistakes -> mistakes.worst.isEmpty());
    return all;
  }

  private static List<Mistake> worst(List<List<Prediction>> seeds) {
    List<Mistake> surestFirst =
        IntStream.range(0, seeds.get(0).size())
            .mapToObj(row -> mistake(seeds.stream().map(seed -> seed.get(row)).toList()))
            .filter(mistake -> mistake.confidence > 0.5)
            .sorted(Comparator.comparingDouble(Mistake::confidence).reversed())
            .toList();
    List<Mistake> worst = new ArrayList<>();
    for (Plurality label : Plurality.values()) {
      surestFirst.stream()
          .filter(mistake -> mistake.example.label() == label)
          .limit(FOR_EACH_LABEL)
          .forEachOrdered(worst::add);
    }
    return worst;
  }

  private static Mistake mistake(List<Prediction> seeds) {
    Example example = seeds.get(0).example();
    double plural = seeds.stream().mapToDouble(Prediction::plural).average().orElseThrow();
    return new Mistake(example, example.label() == Plurality.PLURAL ? 1 - plural : plural);
  }
}
