package yall.stats;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import yall.corpus.Findings.Count;
import yall.corpus.Plurality;
import yall.corpus.Trace;

/**
 * Answers with the class in which a row's exact set of traces was the more frequent. There are few
 * such sets, so this table learns any interaction of traces and has nothing to tune.
 */
public final class TraceClassifier {
  private static final Count NONE = new Count(0, 0);

  private final Map<Set<Trace>, Count> counts = new HashMap<>();
  private Count all = NONE;

  public void learn(Set<Trace> traces, Plurality label) {
    counts.put(traces, plus(counts.getOrDefault(traces, NONE), label));
    all = plus(all, label);
  }

  /** 1 for plural, 0 for singular, and a half for a tie. */
  public double vote(Set<Trace> traces) {
    Count count = counts.getOrDefault(traces, NONE);
    int lean = Long.signum(count.plural() * all.singular() - count.singular() * all.plural());
    return (1 + lean) / 2.0;
  }

  private static Count plus(Count count, Plurality label) {
    return label == Plurality.PLURAL
        ? new Count(count.singular(), count.plural() + 1)
        : new Count(count.singular() + 1, count.plural());
  }
}
