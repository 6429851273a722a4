package yall.audit;

import static java.util.stream.Collectors.groupingBy;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import yall.corpus.Findings.Count;
import yall.corpus.Trace;

/**
 * Answers with the class in which a row's exact set of traces was the more frequent. There are few
 * such sets, so this table learns any interaction of traces and has nothing to tune.
 */
final class TraceClassifier {
  private static final int FOLDS = 5;

  private final Set<Trace> visible;
  private final Count all;
  private final Map<Set<Trace>, Count> counts = new HashMap<>();

  private TraceClassifier(Set<Trace> visible, List<Row> rows) {
    this.visible = visible;
    this.all = Leaks.count(rows);
    Map<Set<Trace>, List<Row>> alike = rows.stream().collect(groupingBy(this::seen));
    alike.forEach((traces, some) -> counts.put(traces, Leaks.count(some)));
  }

  /** The mean of the two classes' accuracies. Both lists must hold both classes. */
  static double heldOut(Set<Trace> visible, List<Row> fitted, List<Row> scored) {
    return new TraceClassifier(visible, fitted).credit(scored, Leaks.count(scored));
  }

  /** The same, with each row scored by a classifier that saw neither it nor a copy of it. */
  static double crossValidated(Set<Trace> visible, List<Row> rows) {
    double accuracy = 0;
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      List<Row> fitted = rows.stream().filter(row -> row.original() % FOLDS != heldOut).toList();
      List<Row> scored = rows.stream().filter(row -> row.original() % FOLDS == heldOut).toList();
      accuracy += new TraceClassifier(visible, fitted).credit(scored, Leaks.count(rows));
    }
    return accuracy;
  }

  /** What these rows add to the accuracy over {@code whole}. A tie is half right. */
  private double credit(List<Row> rows, Count whole) {
    double singular = 0;
    double plural = 0;
    for (Row row : rows) {
      Count count = counts.getOrDefault(seen(row), new Count(0, 0));
      int lean = Long.signum(count.plural() * all.singular() - count.singular() * all.plural());
      if (row.isPlural()) {
        plural += (1 + lean) / 2.0;
      } else {
        singular += (1 - lean) / 2.0;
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
