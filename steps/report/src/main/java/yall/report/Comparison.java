package yall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import yall.corpus.Confusion;

/**
 * A run beside the paper: both tables, and what a reader must know before comparing their figures.
 *
 * @param released the domains whose test set is the authors' own
 */
record Comparison(Map<Part, Integer> sizes, Map<Trial, Confusion> scores, Set<String> released) {

  Table corpora() {
    List<String> domains = sizes.keySet().stream().map(Part::domain).distinct().toList();
    List<Table.Row> rows = new ArrayList<>();
    for (String split : Part.SPLITS) {
      rows.add(new Table.Row(split, domains.stream().map(d -> size(new Part(d, split))).toList()));
    }
    List<String> notes =
        domains.stream().anyMatch(Paper.DOMAINS::contains)
            ? List.of(
                "Each of the authors' released files has one record more than the paper says.")
            : List.of();
    return new Table("Table 2. Examples", "split", domains, rows, notes);
  }

  Table accuracies() {
    List<String> tests = distinct(Trial::test);
    List<Table.Row> rows = new ArrayList<>();
    for (String train : distinct(Trial::trainedOn)) {
      rows.add(new Table.Row(train, tests.stream().map(t -> accuracy(seeds(train, t))).toList()));
    }
    List<String> notes = new ArrayList<>();
    seedNote().ifPresent(notes::add);
    tests.forEach(domain -> testNote(domain).ifPresent(notes::add));
    scores.keySet().stream()
        .flatMap(trial -> trial.trainingDomains().stream())
        .distinct()
        .forEach(domain -> trainingNote(domain).ifPresent(notes::add));
    List<String> columns = tests.stream().map(test -> "tested on " + test).toList();
    return new Table("Table 3. Accuracy (%)", "trained on", columns, rows, notes);
  }

  private Table.Entry size(Part part) {
    return new Table.Entry(
        Optional.ofNullable(sizes.get(part)).map(Figures::count).orElse(Figures.ABSENT),
        "",
        Paper.size(part).map(Figures::count).orElse(""),
        "");
  }

  private Table.Entry accuracy(List<Map.Entry<Trial, Confusion>> seeds) {
    if (seeds.isEmpty()) {
      return new Table.Entry(Figures.ABSENT, "", "", "");
    }
    Sample sample = new Sample(seeds.stream().map(seed -> seed.getValue().accuracy()).toList());
    Trial trial = seeds.get(0).getKey();
    Optional<Double> paper = Paper.accuracy(trial);
    String shown = Figures.percent(sample.mean());
    return new Table.Entry(
        shown,
        sample.spread().map(Figures::percent).orElse(""),
        paper.map(Figures::points).orElse(""),
        released.contains(trial.test())
            ? paper.map(figure -> Figures.difference(shown, figure)).orElse("")
            : "");
  }

  private Optional<String> seedNote() {
    List<String> seeds = distinct(trial -> Long.toString(trial.seed()));
    return seeds.size() == 1
        ? Optional.empty()
        : Optional.of(
            "Mean and sample standard deviation over the seeds " + String.join(", ", seeds) + ".");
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
    return Paper.hasSize(part, sizes.getOrDefault(part, 0));
  }

  private String against(Part part) {
    Table.Entry size = size(part);
    return sizes.containsKey(part)
        ? ": %s examples against its %s".formatted(size.value(), size.paper())
        : ", as far as the given tables show";
  }

  private List<Map.Entry<Trial, Confusion>> seeds(String trainedOn, String test) {
    return scores.entrySet().stream()
        .filter(s -> s.getKey().trainedOn().equals(trainedOn) && s.getKey().test().equals(test))
        .toList();
  }

  private List<String> distinct(Function<Trial, String> aspect) {
    return scores.keySet().stream().map(aspect).distinct().toList();
  }
}
