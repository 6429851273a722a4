package yall.corpus;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an audit found, as saved in {@code audit.json}. */
public record Findings(List<Domain> domains) {
  public static final String FILE = "audit.json";

  /**
   * The findings in one domain.
   *
   * @param classifier null if the rows to fit or to score it on lack a class
   */
  public record Domain(String name, List<Split> splits, @Nullable Classifier classifier) {}

  /**
   * The findings in one split.
   *
   * @param name train, dev, test, or all for a corpus that is not split
   * @param traces how many rows have each {@link Trace}
   * @param forms how often each plural form is left in a text
   * @param overlap by the name of each earlier split, taken over all domains
   */
  public record Split(
      String name,
      Count examples,
      Map<String, Count> traces,
      Map<String, Long> forms,
      Map<String, Overlap> overlap) {}

  public record Count(long singular, long plural) {
    public long total() {
      return singular + plural;
    }
  }

  /** How many of a split's rows have their speaker, their text or a near copy in another split. */
  public record Overlap(long speaker, long text, long nearDuplicate) {}

  /**
   * A classifier that sees only traces. Its accuracy is the mean over the two classes, so chance is
   * 0.5 in any corpus.
   *
   * @param scoredOn the same as {@code fittedOn} if it was cross-validated
   * @param basicAccuracy with only the traces plural_form, clitic and several_you
   */
  public record Classifier(
      String fittedOn, String scoredOn, double accuracy, double basicAccuracy) {}
}
