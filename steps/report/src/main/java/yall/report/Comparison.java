package yall.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import yall.report.Table.Entry;

/**
 * A run beside the paper: both tables, and what a reader must know before comparing their figures.
 *
 * @param released the domains whose test set is the authors' own
 */
record Comparison(Corpora corpora, Results results, Learning learning, Set<String> released) {

  Table sizes() {
    List<String> domains = corpora.domains();
    List<Table.Row> rows = new ArrayList<>();
    for (String split : Part.SPLITS) {
      rows.add(new Table.Row(split, domains.stream().map(d -> size(new Part(d, split))).toList()));
    }
    List<String> notes =
        released.stream().anyMatch(Paper.DOMAINS::contains)
            ? List.of(
                "Each of the authors' released files has one record more than the paper says.")
            : List.of();
    return new Table("table-2", "Table 2. Examples", "split", domains, rows, notes);
  }

  Table accuracies() {
    List<String> notes = new ArrayList<>(List.of(seedNote()));
    results.testSets().forEach(domain -> testNote(domain).ifPresent(notes::add));
    results.trainingSets().stream()
        .flatMap(train -> train.domains().stream())
        .distinct()
        .forEach(domain -> trainingNote(domain).ifPresent(notes::add));
    return matrix("table-3", "Table 3. Accuracy (%)", results.testSets(), this::accuracy, notes);
  }

  /** On the test sets whose classes differ in size, if there are any. */
  Optional<Table> balancedAccuracies() {
    List<String> uneven =
        results.testSets().stream()
            .filter(test -> results.fairMeasure(test) == Measure.BALANCED)
            .toList();
    String note = "One class is the commoner here. This is the mean of the two; chance is 50.";
    return uneven.isEmpty()
        ? Optional.empty()
        : Optional.of(
            matrix(
                "balanced",
                "Balanced accuracy (%)",
                uneven,
                (train, test) -> Measure.BALANCED.entry(results.marks(train, test)),
                List.of(note)));
  }

  private Table matrix(
      String name,
      String title,
      List<String> tests,
      BiFunction<TrainingSet, String, Entry> score,
      List<String> notes) {
    List<Table.Row> rows = new ArrayList<>();
    for (TrainingSet train : results.trainingSets()) {
      rows.add(
          new Table.Row(
              train.title(),
              tests.stream()
                  .map(test -> score.apply(train, test).withRemark(remark(train, test)))
                  .toList()));
    }
    List<String> columns = tests.stream().map(test -> "tested on " + test).toList();
    return new Table(name, title, "trained on", columns, rows, notes);
  }

  /** Says if the cell's mean lacks one of the table's seeds, or includes a failure. */
  private String remark(TrainingSet train, String test) {
    List<Trial> cell = results.cell(train, test);
    boolean fewer = !cell.isEmpty() && cell.size() < results.distinct(Trial::seed).size();
    return Stream.of(
            fewer ? Figures.count(cell.size(), "seed") : "",
            Learning.remark(cell.stream().filter(learning::failed).count(), cell.size()))
        .filter(remark -> !remark.isEmpty())
        .collect(joining(", "));
  }

  private Entry size(Part part) {
    return corpora
        .size(part)
        .map(Entry::of)
        .orElse(Entry.ABSENT)
        .beside(Paper.size(part).map(Figures::count).orElse(""), "");
  }

  private Entry accuracy(TrainingSet train, String test) {
    Entry entry = Measure.ACCURACY.entry(results.marks(train, test));
    return Paper.accuracy(train, test)
        .filter(paper -> !entry.equals(Entry.ABSENT))
        .map(
            paper ->
                entry.beside(
                    Figures.points(paper),
                    released.contains(test) ? Figures.difference(entry.value(), paper) : ""))
        .orElse(entry);
  }

  private String seedNote() {
    List<String> seeds = results.distinct(trial -> Long.toString(trial.seed()));
    return (seeds.size() == 1
            ? "One seed."
            : "Mean and sample standard deviation over the seeds " + String.join(", ", seeds) + ".")
        + " A range is the 95% interval for a test set of that size.";
  }

  private Optional<String> testNote(String domain) {
    Part test = new Part(domain, "test");
    if (!Paper.DOMAINS.contains(domain)) {
      return Optional.of("The paper has no figures for " + domain + ".");
    }
    if (!released.contains(domain)) {
      return Optional.of(
          "The %s test set is not the paper's, so no difference is given.".formatted(domain));
    }
    return hasPapersSize(test)
        ? Optional.empty()
        : Optional.of(
            "The %s test set is said to be the released one, but its size is not the paper's%s."
                .formatted(domain, against(test)));
  }

  private Optional<String> trainingNote(String domain) {
    Part train = new Part(domain, "train");
    return !Paper.DOMAINS.contains(domain) || (released.contains(domain) && hasPapersSize(train))
        ? Optional.empty()
        : Optional.of(
            "The %s training set is not the paper's%s.".formatted(domain, against(train)));
  }

  private boolean hasPapersSize(Part part) {
    return Paper.hasSize(part, corpora.size(part).orElse(0));
  }

  private String against(Part part) {
    Entry size = size(part);
    return corpora.size(part).isPresent()
        ? ": %s examples against its %s".formatted(size.value(), size.paper())
        : ", as far as the given tables show";
  }
}
