package yall.finetune;

import java.util.Comparator;
import java.util.List;
import yall.corpus.Plurality;
import yall.model.Logits;

/**
 * How the model did on dev after {@code step} steps, and the temperature that would calibrate it.
 */
record Check(long step, double accuracy, double loss, double temperature) {

  /** By accuracy, and by loss where that ties, as it often does on a small dev set. */
  static final Comparator<Check> BY_MERIT =
      Comparator.comparingDouble(Check::accuracy).thenComparingDouble(check -> -check.loss());

  static Check of(long step, List<Logits> logits, List<Plurality> labels) {
    int right = 0;
    double loss = 0;
    for (int i = 0; i < labels.size(); i++) {
      right += Plurality.likelier(logits.get(i).probabilityOfPlural()) == labels.get(i) ? 1 : 0;
      loss += logits.get(i).loss(labels.get(i));
    }
    return new Check(
        step,
        (double) right / labels.size(),
        loss / labels.size(),
        Temperature.fit(logits, labels));
  }
}
