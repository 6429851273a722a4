package yall.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import yall.corpus.Example;

/** How often each form occurs among some examples. */
record Forms(Map<String, Long> counts) {
  private static final int NAMED = 6;

  static Forms of(List<Example> examples) {
    return new Forms(
        examples.stream().collect(groupingBy(Example::form, TreeMap::new, counting())));
  }

  long count(String form) {
    return counts.getOrDefault(form, 0L);
  }

  /** The commonest first, and alphabetical in a tie. */
  List<String> ranked() {
    return counts.keySet().stream().sorted(Comparator.comparing(form -> -count(form))).toList();
  }

  /** Those that get a row of their own. The rest share one, unless the rest is just one form. */
  List<String> named() {
    return counts.size() <= NAMED + 1 ? ranked() : ranked().subList(0, NAMED);
  }
}
