package yall.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import yall.corpus.Example;

/** Accuracy on parts of one test set. */
final class Breakdown {
  /** The most words of each band of lengths but the last. */
  private static final List<Integer> LENGTHS = List.of(10, 20, 40);

  private static final List<String> NOTES =
      List.of(
          "A row says it outright if its target stands in \"many of you\", \"you both\" or the like.",
          "A form is the evidence for a label, so its accuracy is a recall of that label.");

  private final Results results;
  private final String test;
  private final List<Example> examples;
  private final List<Table.Row> rows = new ArrayList<>();

  private Breakdown(Results results, String test) {
    this.results = results;
    this.test = test;
    this.examples = results.examples(test);
  }

  static Section section(Results results) {
    List<Table> tables =
        results.testSets().stream().map(test -> new Breakdown(results, test).table()).toList();
    return new Section("Accuracy by form and length", List.of(), tables, NOTES, List.of());
  }

  private Table table() {
    row("all", Measure.ACCURACY, where(example -> true));
    group(this::outright);
    group(this::forms);
    group(this::lengths);
    Stream<String> models = results.trainingSets().stream().map(set -> "trained on " + set.name());
    List<String> columns = Stream.concat(Stream.of("rows"), models).toList();
    String title = "Accuracy on parts of %s (%%)".formatted(test);
    return new Table("parts-" + test, title, "", columns, rows, List.of());
  }

  private void group(Runnable addRows) {
    int first = rows.size();
    addRows.run();
    if (first < rows.size()) {
      rows.set(first, new Table.Row(rows.get(first).name(), rows.get(first).entries(), true));
    }
  }

  private void outright() {
    BitSet outright = where(Outright::saysPlural);
    if (!outright.isEmpty()) {
      BitSet rest = (BitSet) outright.clone();
      rest.flip(0, examples.size());
      row("said outright", Measure.ACCURACY, outright);
      row("not said outright", Measure.ACCURACY, rest);
      // Nearly all that were taken out are plural.
      if (Measure.fairFor(rest.stream().mapToObj(examples::get).toList()) == Measure.BALANCED) {
        row("not said outright, balanced", Measure.BALANCED, rest);
      }
    }
  }

  private void forms() {
    Forms forms = Forms.of(examples);
    if (forms.ranked().size() > 1) {
      List<String> named = forms.named();
      for (String form : named) {
        row("“" + form + "”", Measure.ACCURACY, where(example -> example.form().equals(form)));
      }
      row("other forms", Measure.ACCURACY, where(example -> !named.contains(example.form())));
    }
  }

  private void lengths() {
    int[] words = examples.stream().mapToInt(example -> words(example.text())).toArray();
    int least = 1;
    for (int most : LENGTHS) {
      row(least + "–" + most + " words", Measure.ACCURACY, between(words, least, most));
      least = most + 1;
    }
    row(least + " words or more", Measure.ACCURACY, between(words, least, Integer.MAX_VALUE));
  }

  private void row(String name, Measure measure, BitSet part) {
    if (!part.isEmpty()) {
      List<Table.Entry> entries = new ArrayList<>(List.of(Table.Entry.of(part.cardinality())));
      for (TrainingSet train : results.trainingSets()) {
        entries.add(measure.entry(results.marks(train, test, part::get)));
      }
      rows.add(new Table.Row(name, entries));
    }
  }

  private BitSet where(Predicate<Example> which) {
    return rowsWhere(row -> which.test(examples.get(row)));
  }

  private BitSet between(int[] words, int least, int most) {
    return rowsWhere(row -> least <= words[row] && words[row] <= most);
  }

  private BitSet rowsWhere(IntPredicate which) {
    return IntStream.range(0, examples.size())
        .filter(which)
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }

  private static int words(String text) {
    return new StringTokenizer(text).countTokens();
  }
}
