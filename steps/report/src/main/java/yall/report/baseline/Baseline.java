package yall.report.baseline;

import java.util.List;
import java.util.function.ToDoubleFunction;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.corpus.Trace;
import yall.stats.TraceClassifier;

/** A simple classifier, fitted on the rows that a model was trained on. */
public enum Baseline {
  MAJORITY("majority"),
  TRACES("traces"),
  NGRAMS("n-grams");

  private final String label;

  Baseline(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** Its vote on an example: 1 for plural, 0 for singular, and a half for a tie. */
  public ToDoubleFunction<Example> fit(List<Example> train) {
    return switch (this) {
      case MAJORITY -> majority(train);
      case TRACES -> traces(train);
      case NGRAMS -> ngrams(train);
    };
  }

  private static ToDoubleFunction<Example> majority(List<Example> train) {
    long plural = train.stream().filter(example -> example.label() == Plurality.PLURAL).count();
    return example -> vote(plural - train.size() / 2.0);
  }

  private static ToDoubleFunction<Example> traces(List<Example> train) {
    TraceClassifier classifier = new TraceClassifier();
    train.forEach(example -> classifier.learn(Trace.of(example), example.label()));
    return example -> classifier.vote(Trace.of(example));
  }

  private static ToDoubleFunction<Example> ngrams(List<Example> train) {
    Ngrams regression = new Ngrams(train);
    return example -> vote(regression.logOdds(example));
  }

  private static double vote(double lean) {
    return (1 + Math.signum(lean)) / 2;
  }
}
