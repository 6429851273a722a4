package yall.evaluate;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import yall.corpus.Confusion;
import yall.corpus.Plurality;
import yall.step.Progress;

/**
 * What {@code metrics.json} holds.
 *
 * @param confusion counts by true class, then by predicted class
 */
record Metrics(
    double accuracy,
    long examples,
    Map<String, Scores> classes,
    Map<String, Map<String, Long>> confusion) {

  /** Precision is null for a class that was never predicted, and recall for one that never came. */
  record Scores(@Nullable Double precision, @Nullable Double recall) {}

  static Metrics of(Confusion confusion) {
    Map<String, Scores> classes = new TreeMap<>();
    Map<String, Map<String, Long>> counts = new TreeMap<>();
    for (Plurality truth : Plurality.values()) {
      classes.put(
          truth.label(),
          new Scores(orNull(confusion.precision(truth)), orNull(confusion.recall(truth))));
      Map<String, Long> row = new TreeMap<>();
      for (Plurality predicted : Plurality.values()) {
        row.put(predicted.label(), confusion.count(truth, predicted));
      }
      counts.put(truth.label(), row);
    }
    return new Metrics(confusion.accuracy(), confusion.examples(), classes, counts);
  }

  void report(Progress progress) {
    progress.metric("accuracy", 0, accuracy);
    progress.metric("examples", 0, (double) examples);
    classes.forEach(
        (label, scores) -> {
          if (scores.precision() != null) {
            progress.metric(label + "_precision", 0, scores.precision());
          }
          if (scores.recall() != null) {
            progress.metric(label + "_recall", 0, scores.recall());
          }
        });
  }

  private static @Nullable Double orNull(OptionalDouble score) {
    return score.isPresent() ? score.getAsDouble() : null;
  }
}
