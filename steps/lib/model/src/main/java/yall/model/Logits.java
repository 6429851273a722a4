package yall.model;

import yall.corpus.Plurality;

/** The classifier's two scores for one text. */
public record Logits(float singular, float plural) {

  public float probabilityOfPlural() {
    return (float) (1 / (1 + StrictMath.exp((double) singular - plural)));
  }

  /** The cross-entropy, if {@code truth} is the right class. */
  public double loss(Plurality truth) {
    double against =
        truth == Plurality.PLURAL ? (double) singular - plural : (double) plural - singular;
    return Math.max(against, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(against)));
  }
}
