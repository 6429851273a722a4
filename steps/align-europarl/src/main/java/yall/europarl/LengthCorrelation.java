package yall.europarl;

/**
 * Whether a stretch of lines is in step: a long sentence has a long translation, while the lengths
 * of unrelated sentences are unrelated.
 */
final class LengthCorrelation {
  private static final int MIN_PAIRS = 30;
  private static final double MIN_CORRELATION = 0.35;

  /** Sentences that vary less, as in a file sorted by length, say nothing either way. */
  private static final double MIN_VARIATION = 0.12;

  private int pairs;
  private double sumX;
  private double sumY;
  private double sumXx;
  private double sumYy;
  private double sumXy;

  void add(double x, double y) {
    pairs++;
    sumX += x;
    sumY += y;
    sumXx += x * x;
    sumYy += y * y;
    sumXy += x * y;
  }

  int pairs() {
    return pairs;
  }

  boolean isOutOfStep() {
    double spreadX = Math.sqrt(pairs * sumXx - sumX * sumX);
    double spreadY = Math.sqrt(pairs * sumYy - sumY * sumY);
    return pairs >= MIN_PAIRS
        && spreadX > MIN_VARIATION * sumX
        && pairs * sumXy - sumX * sumY < MIN_CORRELATION * spreadX * spreadY;
  }
}
