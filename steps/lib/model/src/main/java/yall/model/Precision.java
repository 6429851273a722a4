package yall.model;

import java.util.Locale;

/** The type that the encoder's layers compute in. Weights are always kept and updated in fp32. */
public enum Precision {
  AUTO,
  BF16,
  FP32;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
