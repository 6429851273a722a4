package yall.stats;

/** A 95% confidence interval around {@code share}. All three figures are from 0 to 1. */
public record Interval(double share, double low, double high) {
  private static final double Z = 1.959964;

  /** Wilson's, which holds up with few trials and near 0 or 1. {@code hits} may be a mean. */
  public static Interval of(double hits, long trials) {
    double share = hits / trials;
    double centre = (hits + Z * Z / 2) / (trials + Z * Z);
    double margin = Z * Math.sqrt(hits * (1 - share) + Z * Z / 4) / (trials + Z * Z);
    return new Interval(share, Math.max(0, centre - margin), Math.min(1, centre + margin));
  }

  /** Of the mean of two independent shares: on each side, their margins add in quadrature. */
  public static Interval ofMean(Interval one, Interval other) {
    double mean = (one.share + other.share) / 2;
    return new Interval(
        mean,
        mean - StrictMath.hypot(one.share - one.low, other.share - other.low) / 2,
        mean + StrictMath.hypot(one.high - one.share, other.high - other.share) / 2);
  }
}
