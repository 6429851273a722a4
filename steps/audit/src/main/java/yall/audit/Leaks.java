package yall.audit;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.corpus.Findings;
import yall.corpus.Findings.Classifier;
import yall.corpus.Findings.Count;
import yall.corpus.Findings.Overlap;
import yall.corpus.Masking;
import yall.corpus.NearDuplicates;
import yall.corpus.Passage;
import yall.corpus.TextKey;
import yall.corpus.Trace;

/** Counts what could give a label away: traces within a split, and overlap between splits. */
final class Leaks {
  private static final Set<Trace> BASIC =
      EnumSet.of(Trace.PLURAL_FORM, Trace.CLITIC, Trace.SEVERAL_YOU);

  private Leaks() {}

  static Findings in(Corpus corpus) {
    List<Row> rows = rows(corpus);
    Map<Part, List<Row>> everywhere = by(rows, Row::part);
    List<Findings.Domain> domains = new ArrayList<>();
    by(rows, row -> row.example().domain())
        .forEach((name, own) -> domains.add(domain(name, by(own, Row::part), everywhere)));
    return new Findings(domains);
  }

  private static List<Row> rows(Corpus corpus) {
    List<Example> examples = corpus.examples();
    List<Set<Trace>> traces = examples.parallelStream().map(Trace::of).toList();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < examples.size(); i++) {
      // One post can give two examples, each with another of its forms masked.
      Passage passage = Passage.of(examples.get(i));
      texts.add(
          (traces.get(i).contains(Trace.PLURAL_FORM) ? Masking.ALL.apply(passage) : passage)
              .text());
    }
    List<TextKey> keys = texts.parallelStream().map(TextKey::of).toList();
    int[] originals = NearDuplicates.firstCopies(texts);
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<Part, List<Example>> part : corpus.parts().entrySet()) {
      for (Example example : part.getValue()) {
        int i = rows.size();
        rows.add(new Row(example, part.getKey(), traces.get(i), keys.get(i), originals[i]));
      }
    }
    return rows;
  }

  private static Findings.Domain domain(
      String name, Map<Part, List<Row>> parts, Map<Part, List<Row>> everywhere) {
    List<Findings.Split> splits = new ArrayList<>();
    parts.forEach(
        (part, rows) ->
            splits.add(
                new Findings.Split(
                    part.key(),
                    count(rows),
                    traces(rows),
                    forms(rows),
                    overlap(part, rows, everywhere))));
    List<List<Row>> inOrder = List.copyOf(parts.values());
    return new Findings.Domain(
        name, splits, classifier(inOrder.get(0), inOrder.get(inOrder.size() - 1)));
  }

  private static Map<String, Count> traces(List<Row> rows) {
    Map<String, Count> counts = new TreeMap<>();
    for (Trace trace : Trace.values()) {
      counts.put(trace.key(), count(having(trace, rows)));
    }
    return counts;
  }

  private static Map<String, Long> forms(List<Row> rows) {
    return having(Trace.PLURAL_FORM, rows).stream()
        .flatMap(row -> Trace.leftoverForms(row.example()).stream())
        .collect(groupingBy(form -> form, TreeMap::new, counting()));
  }

  private static Map<String, Overlap> overlap(
      Part part, List<Row> rows, Map<Part, List<Row>> everywhere) {
    List<Row> signed = rows.stream().filter(row -> row.example().speaker() != null).toList();
    Map<String, Overlap> overlap = new TreeMap<>();
    everywhere.forEach(
        (earlier, others) -> {
          if (earlier.compareTo(part) < 0) {
            overlap.put(
                earlier.key(),
                new Overlap(
                    shared(signed, others, row -> row.example().speaker()),
                    shared(rows, others, Row::text),
                    shared(rows, others, Row::original)));
          }
        });
    return overlap;
  }

  private static long shared(
      List<Row> rows, List<Row> others, Function<Row, @Nullable Object> key) {
    Set<@Nullable Object> known = others.stream().map(key).collect(toSet());
    return rows.stream().map(key).filter(known::contains).count();
  }

  private static @Nullable Classifier classifier(List<Row> first, List<Row> last) {
    if (lacksAClass(first) || lacksAClass(last)) {
      return null;
    }
    Part fitted = first.get(0).part();
    Part scored = last.get(0).part();
    ToDoubleFunction<Set<Trace>> accuracy =
        traces ->
            fitted == scored
                ? TraceScore.crossValidated(traces, first)
                : TraceScore.heldOut(traces, first, last);
    return new Classifier(
        fitted.key(),
        scored.key(),
        accuracy.applyAsDouble(EnumSet.allOf(Trace.class)),
        accuracy.applyAsDouble(BASIC));
  }

  static Count count(List<Row> rows) {
    long plural = rows.stream().filter(Row::isPlural).count();
    return new Count(rows.size() - plural, plural);
  }

  private static boolean lacksAClass(List<Row> rows) {
    Count count = count(rows);
    return count.singular() == 0 || count.plural() == 0;
  }

  private static List<Row> having(Trace trace, List<Row> rows) {
    return rows.stream().filter(row -> row.traces().contains(trace)).toList();
  }

  private static <K> Map<K, List<Row>> by(List<Row> rows, Function<Row, K> key) {
    return rows.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }
}
