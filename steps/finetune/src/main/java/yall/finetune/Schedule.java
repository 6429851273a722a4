package yall.finetune;

import java.util.Locale;

/** How the learning rate changes over a run. */
enum Schedule {
  /** Up from zero during the warm-up, then down to zero. */
  LINEAR,
  /** The paper's: the full rate from the first step to the last. */
  CONSTANT;

  /** The share of the full rate at {@code step}, which runs from 1 to {@code steps}. */
  double share(long step, long steps, double warmup) {
    if (this == CONSTANT) {
      return 1;
    }
    long peak = Math.max(1, Math.round(warmup * steps));
    return step <= peak ? (double) step / peak : (double) (steps + 1 - step) / (steps + 1 - peak);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
