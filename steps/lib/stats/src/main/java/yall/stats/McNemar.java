package yall.stats;

/**
 * The exact test of two yes-or-no outcomes on the same subjects, such as two models on one test
 * set. Only the subjects for which just one of the two holds are evidence.
 */
public record McNemar(long onlyFirst, long onlySecond) {

  /** The chance that a fair coin splits them at least this unevenly, either way. */
  public double p() {
    long tosses = onlyFirst + onlySecond;
    // In logarithms, since 2 to the power of a few thousand is no double.
    double logTerm = -tosses * StrictMath.log(2);
    double tail = 0;
    for (long heads = 0; heads <= Math.min(onlyFirst, onlySecond); heads++) {
      tail += StrictMath.exp(logTerm);
      logTerm += StrictMath.log((tosses - heads) / (heads + 1.0));
    }
    return Math.min(1, 2 * tail);
  }
}
