package yall.audit;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import yall.corpus.Findings.Count;
import yall.corpus.Trace;
import yall.stats.TraceClassifier;

/** How well the labels can be told from the {@code visible} traces alone. */
final class TraceScore {
  private static final int FOLDS = 5;

  private final Set<Trace> visible;
  private final TraceClassifier classifier = new TraceClassifier();

  private TraceScore(Set<Trace> visible, List<Row> rows) {
    this.visible = visible;
    rows.forEach(row -> classifier.learn(seen(row), row.example().label()));
  }

  /** The mean of the two classes' accuracies. Both lists must hold both classes. */
  static double heldOut(Set<Trace> visible, List<Row> fitted, List<Row> scored) {
    return new TraceScore(visible, fitted).credit(scored, Leaks.count(scored));
  }

  /** The same, with each row scored by a classifier that saw neither it nor a copy of it. */
  static double crossValidated(Set<Trace> visible, List<Row> rows) {
    double accuracy = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      List<Row> fitted = rows.stream().filter(row -> row.original() % FOLDS != heldOut).toList();
      List<Row> scored = rows.stream().filter(row -> row.original() % FOLDS == heldOut).toList();
      accuracy += new TraceScore(visible, fitted).credit(scored, Leaks.count(rows));
    }
    return accuracy;
  }

  /** What these rows add to the accuracy over {@code whole}. A tie is half right. */
  private double credit(List<Row> rows, Count whole) {
    double singular = 0;
    double plural = 0;
    for (Row row : rows) {
      double vote = classifier.vote(seen(row));
      if (row.isPlural()) {
        plural += vote;
      } else {
        singular += 1 - vote;
      }
    }
    return (singular / whole.singular() + plural / whole.plural()) / 2;
  }

  private Set<Trace> seen(Row row) {
    Set<Trace> seen = EnumSet.copyOf(visible);
    seen.retainAll(row.traces());
    return seen;
  }
}
