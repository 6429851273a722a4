package yall.audit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import yall.corpus.Findings;
import yall.corpus.Findings.Classifier;
import yall.corpus.Findings.Count;
import yall.corpus.Findings.Overlap;
import yall.corpus.Findings.Split;
import yall.corpus.Trace;

/** An audit for a terminal. */
final class Printout {
  private Printout() {}

  static String of(Findings findings) {
    return findings.domains().isEmpty()
        ? "There are no examples.\n"
        : findings.domains().stream().map(Printout::domain).collect(joining("\n"));
  }

  static String of(List<Quality> qualities) {
    StringBuilder text = new StringBuilder("Labels that the judge agreed with (95% interval)\n");
    for (Quality q : qualities) {
      text.append(
          format(
              "  %s %s: %d of %d, %.1f%% (%.1f to %.1f); %d unclear\n",
              printable(q.domain()),
              q.label(),
              q.agreed(),
              q.judged(),
              100 * q.share(),
              100 * q.low(),
              100 * q.high(),
              q.unclear()));
    }
    return text.toString();
  }

  private static String domain(Findings.Domain domain) {
    List<Split> splits = domain.splits();
    StringBuilder text = new StringBuilder(line(printable(domain.name()), splits, Split::name));
    text.append(line("", splits, split -> "singular  plural"));
    text.append(line("  examples", splits, split -> count(split.examples())));
    for (Trace trace : Trace.values()) {
      Function<Split, String> cell =
          split -> count(Objects.requireNonNull(split.traces().get(trace.key())));
      text.append(line("  " + trace.key().replace('_', ' '), splits, cell));
    }
    for (Part earlier : Part.values()) {
      if (splits.stream().anyMatch(split -> split.overlap().containsKey(earlier.key()))) {
        text.append(overlap("speaker", earlier, splits, Overlap::speaker));
        text.append(overlap("text", earlier, splits, Overlap::text));
        text.append(overlap("near-duplicate", earlier, splits, Overlap::nearDuplicate));
      }
    }
    return text + classifier(domain);
  }

  private static String overlap(
      String what, Part earlier, List<Split> splits, Function<Overlap, Long> figure) {
    return line(
        "  " + what + " in " + earlier.key(),
        splits,
        split ->
            Optional.ofNullable(split.overlap().get(earlier.key()))
                .map(overlap -> format("%,d", figure.apply(overlap)))
                .orElse(""));
  }

  private static String classifier(Findings.Domain domain) {
    Classifier score = domain.classifier();
    if (score == null) {
      return "  The trace classifier needs examples of both classes.\n";
    }
    return format(
        """
          Trace classifier, %s: %.1f%% (chance is 50%%)
          With only the first three traces: %.1f%%
        """,
        score.fittedOn().equals(score.scoredOn())
            ? "cross-validated"
            : "fitted on " + score.fittedOn() + " and scored on " + score.scoredOn(),
        100 * score.accuracy(),
        100 * score.basicAccuracy());
  }

  private static String line(String name, List<Split> splits, Function<Split, String> cell) {
    String cells = splits.stream().map(s -> format("%20s", cell.apply(s))).collect(joining());
    return (format("%-26s", name) + cells).stripTrailing() + "\n";
  }

  private static String count(Count count) {
    return format("%,d %,7d", count.singular(), count.plural());
  }

  /** A control character in a user's text would command the terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a new dependency
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
