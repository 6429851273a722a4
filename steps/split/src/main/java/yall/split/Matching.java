package yall.split;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.corpus.Trace;

/** How a split is balanced: in pairs of a singular and a plural, which must be alike in this. */
enum Matching {
  /** Every {@link Trace}, and the speaker too where there is such a pair. */
  TRACES,
  /** Nothing: the paper's random draw. */
  NONE;

  private record Likeness(Set<Trace> traces, @Nullable String speaker) {}

  /** The rows that find a partner. Of those that could, the earliest in {@code rows} do. */
  Set<Integer> draw(List<Integer> rows, List<Example> examples) {
    if (this == NONE) {
      return pairs(rows, examples, row -> NONE);
    }
    Map<Integer, Set<Trace>> traces = new HashMap<>();
    rows.forEach(row -> traces.put(row, Trace.of(examples.get(row))));
    IntFunction<Set<Trace>> tracesOf = row -> traces.getOrDefault(row, Set.of());

    Set<Integer> drawn =
        pairs(
            rows, examples, row -> new Likeness(tracesOf.apply(row), examples.get(row).speaker()));
    List<Integer> rest = new ArrayList<>(rows);
    rest.removeAll(drawn);
    drawn.addAll(pairs(rest, examples, tracesOf));
    return drawn;
  }

  private static <K> Set<Integer> pairs(
      List<Integer> rows, List<Example> examples, IntFunction<K> likeness) {
    Set<Integer> paired = new HashSet<>();
    // The rows in one queue have one label, or they would have been paired.
    Map<K, Deque<Integer>> waiting = new HashMap<>();
    for (int row : rows) {
      Deque<Integer> queue =
          waiting.computeIfAbsent(likeness.apply(row), unused -> new ArrayDeque<>(1));
      if (queue.isEmpty() || examples.get(queue.getFirst()).label() == examples.get(row).label()) {
        queue.addLast(row);
      } else {
        paired.add(row);
        paired.add(queue.removeFirst());
      }
    }
    return paired;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
