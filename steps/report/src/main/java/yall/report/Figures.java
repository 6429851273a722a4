package yall.report;

import java.util.Locale;
import java.util.OptionalDouble;

/** How the report writes numbers, whatever the machine's locale. */
public final class Figures {
  static final String ABSENT = "-";

  private Figures() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  public static String percent(double share) {
    return points(100 * share);
  }

  public static String percent(OptionalDouble share) {
    return share.isPresent() ? percent(share.getAsDouble()) : ABSENT;
  }

  public static String loss(double loss) {
    return String.format(Locale.ROOT, "%.4f", loss);
  }

  static String points(double points) {
    return String.format(Locale.ROOT, "%.1f", points);
  }

  /** The difference of the two figures as they are shown, so that the reader's sum comes out. */
  static String difference(String shown, double paper) {
    return String.format(Locale.ROOT, "%+.1f", Double.parseDouble(shown) - paper);
  }
}
