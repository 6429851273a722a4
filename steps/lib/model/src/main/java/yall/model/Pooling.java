package yall.model;

import java.util.Locale;

/** Which token's vector is classified. */
public enum Pooling {
  /** The target "you". Transformers loads the model for token classification. */
  TARGET("ForTokenClassification"),
  /**
   * The same, with a mask token put in after it. Pretraining taught the upper layers to guess that
   * gap, and whether "guys" or "all" would fit it is nearly the question itself.
   */
  CLOZE("ForTokenClassification"),
  /** The first token, as in the paper. Transformers loads it for sequence classification. */
  CLS("ForSequenceClassification");

  final String architecture;

  Pooling(String architecture) {
    this.architecture = architecture;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
