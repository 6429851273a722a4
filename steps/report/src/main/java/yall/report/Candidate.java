package yall.report;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recipe on one training set, and how it did on dev over its seeds. A row of sweep.json.
 *
 * @param options what sets the recipe apart from the others
 * @param devSpread the sample standard deviation of the accuracy; null with one seed
 * @param failedSeeds those whose model failed to learn
 */
record Candidate(
    String train,
    int recipe,
    String options,
    List<Long> seeds,
    double devAccuracy,
    @Nullable Double devSpread,
    double devLoss,
    List<Long> failedSeeds,
    boolean winner) {

  /** Accuracies are rounded, since equal means can differ in their last bits. */
  static final Comparator<Candidate> BEST_FIRST =
      Comparator.<Candidate>comparingLong(each -> -Math.round(each.devAccuracy * 1e12))
          .thenComparingDouble(Candidate::devLoss)
          .thenComparingInt(Candidate::recipe);

  Candidate asWinner() {
    return new Candidate(
        train, recipe, options, seeds, devAccuracy, devSpread, devLoss, failedSeeds, true);
  }

  String remark() {
    String failures = Learning.remark(failedSeeds.size(), seeds.size());
    return winner ? "winner" + (failures.isEmpty() ? "" : ", " + failures) : failures;
  }
}
