package yall.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import yall.corpus.Example;
import yall.corpus.Findings;
import yall.corpus.Findings.Classifier;
import yall.corpus.Findings.Count;
import yall.corpus.Findings.Domain;
import yall.corpus.Findings.Overlap;
import yall.corpus.Trace;
import yall.step.InputException;
import yall.step.Json;

/** What could have given this run's labels away, for each domain. */
final class AuditTable {
  private final List<Domain> domains;
  private final List<Table.Row> rows = new ArrayList<>();

  private AuditTable(List<Domain> domains) {
    this.domains = domains;
  }

  /** {@code removed} counts the rows of each domain that was decontaminated. */
  static Table read(Path audit, Map<String, Long> removed, Corpora corpora) throws IOException {
    List<Domain> domains = Json.read(audit, Findings.class).domains();
    if (domains == null || domains.isEmpty()) {
      throw new InputException(audit + " covers no examples; give the audit of these tables.");
    }
    return new AuditTable(domains).table(removed, corpora);
  }

  private Table table(Map<String, Long> removed, Corpora corpora) {
    row("trace classifier, %", AuditTable::classifier);
    row("rows with a plural form left", AuditTable::leftovers);
    row(
        "training rows removed",
        domain -> Optional.ofNullable(removed.get(domain.name())).map(Figures::count));
    for (String earlier : List.of("train", "dev")) {
      row(
          "test speaker in " + earlier,
          domain ->
              anonymous(domain, corpora)
                  ? Optional.empty()
                  : overlap(domain, earlier, Overlap::speaker));
      row("test text in " + earlier, domain -> overlap(domain, earlier, Overlap::text));
      row(
          "test near-duplicate in " + earlier,
          domain -> overlap(domain, earlier, Overlap::nearDuplicate));
    }
    return new Table(
        "audit",
        "Audit: what could give a label away",
        "",
        domains.stream().map(Domain::name).toList(),
        rows,
        List.of(
            "The trace classifier sees only traces of construction, such as a clitic on the target"
                + " or a second \"you\". It is fitted on train and scored on test; chance is 50."
                + otherFits(),
            "Overlap counts test rows, and compares them with every domain.",
            removed.isEmpty()
                ? "Training rows that match a dev or test text were not removed."
                : "A training row is removed if it matches a dev or test text."));
  }

  /** A sentence for each domain that lacks train or test. */
  private String otherFits() {
    StringBuilder sentences = new StringBuilder();
    for (Domain domain : domains) {
      Classifier fit = domain.classifier();
      if (fit != null && !("train".equals(fit.fittedOn()) && "test".equals(fit.scoredOn()))) {
        String how =
            Objects.equals(fit.fittedOn(), fit.scoredOn())
                ? "cross-validated on " + fit.scoredOn()
                : "fitted on " + fit.fittedOn() + " and scored on " + fit.scoredOn();
        sentences.append(" For %s it is %s.".formatted(domain.name(), how));
      }
    }
    return sentences.toString();
  }

  /** Where no test row names its speaker, an overlap of 0 would be no finding. */
  private static boolean anonymous(Domain domain, Corpora corpora) {
    List<Example> test = corpora.joined(List.of(domain.name()), "test");
    return !test.isEmpty() && test.stream().allMatch(example -> example.speaker() == null);
  }

  private void row(String name, Function<Domain, Optional<String>> figure) {
    rows.add(
        new Table.Row(
            name,
            domains.stream()
                .map(domain -> figure.apply(domain).orElse(Figures.ABSENT))
                .map(Table.Entry::of)
                .toList()));
  }

  private static Optional<String> classifier(Domain domain) {
    return Optional.ofNullable(domain.classifier()).map(score -> Figures.percent(score.accuracy()));
  }

  private static Optional<String> leftovers(Domain domain) {
    return domain.splits().stream()
        .map(split -> Objects.requireNonNull(split.traces().get(Trace.PLURAL_FORM.key())))
        .map(Count::total)
        .reduce(Long::sum)
        .map(Figures::count);
  }

  private static Optional<String> overlap(
      Domain domain, String earlier, ToLongFunction<Overlap> figure) {
    return domain.splits().stream()
        .filter(split -> split.name().equals("test"))
        .findFirst()
        .map(split -> split.overlap().get(earlier))
        .map(overlap -> Figures.count(figure.applyAsLong(overlap)));
  }
}
