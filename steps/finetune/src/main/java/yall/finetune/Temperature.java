package yall.finetune;

import java.util.Collections;
import java.util.List;
import yall.corpus.Plurality;
import yall.model.Logits;

/** What to divide a model's logits by, so that it is right about as often as it says. */
final class Temperature {
  static final double LOWEST = 0.1;
  static final double HIGHEST = 100;
  private static final int HALVINGS = 30;

  private Temperature() {}

  /** The temperature with the lowest cross-entropy, which is convex in its inverse. */
  static double fit(List<Logits> logits, List<Plurality> labels) {
    // Platt's targets: without them, a small dev set with no error would ask for certainty.
    int plurals = Collections.frequency(labels, Plurality.PLURAL);
    double ifPlural = (plurals + 1.0) / (plurals + 2);
    double ifSingular = 1.0 / (labels.size() - plurals + 2);

    double low = LOWEST;
    double high = HIGHEST;
    for (int halving = 0; halving < HALVINGS; halving++) {
      double middle = Math.sqrt(low * high);
      double overconfidence = 0;
      for (int i = 0; i < labels.size(); i++) {
        double margin = (double) logits.get(i).plural() - logits.get(i).singular();
        double target = labels.get(i) == Plurality.PLURAL ? ifPlural : ifSingular;
        overconfidence += margin * (1 / (1 + StrictMath.exp(-margin / middle)) - target);
      }
      if (overconfidence > 0) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return Math.sqrt(low * high);
  }
}
