package yall.model;

import java.util.Locale;

/** Which token's vector is classified. */
public enum Pooling {
  /** The target "you". Transformers loads the model for token classification. */
  TARGET("ForTokenClassification"),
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
