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
import yall.corpus.Findings;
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
  static Table read(Path audit, Map<String, Long> removed) throws IOException {
    List<Domain> domains = Json.read(audit, Findings.class).domains();
    if (domains == null || domains.isEmpty()) {
      throw new InputException(audit + " covers no examples; give the audit of these tables.");
    }
    return new AuditTable(domains).table(removed);
  }

  private Table table(Map<String, Long> removed) {
    row("trace classifier, %", AuditTable::classifier);
    row("rows with a plural form left", AuditTable::leftovers);
    row(
        "training rows removed",
        domain -> Optional.ofNullable(removed.get(domain.name())).map(Figures::count));
    for (String earlier : List.of("train", "dev")) {
      row("test speaker in " + earlier, domain -> overlap(domain, earlier, Overlap::speaker));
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
                + " or a second \"you\". It is fitted on train and scored on test; chance is 50.",
            "Overlap counts test rows, and compares them with every domain.",
            removed.isEmpty()
                ? "No training row was removed for matching a dev or test text."
                : "The removed rows matched a dev or test text. No model was trained on them."));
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
