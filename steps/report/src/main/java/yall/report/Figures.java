package yall.report;

import java.util.Locale;
import java.util.OptionalDouble;
import yall.corpus.Confusion;
import yall.stats.Interval;

/** How the report writes numbers, whatever the machine's locale. */
public final class Figures {
  static final String ABSENT = "-";

  private Figures() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** In few characters: 980, 1.2k, 35k. */
  static String brief(long count) {
    if (count < 1000) {
      return count(count);
    }
    return String.format(Locale.ROOT, count < 9950 ? "%.1fk" : "%.0fk", count / 1000.0);
  }

  /** The accuracy's 95% interval, in percent. */
  public static String interval(Confusion score) {
    Table.Entry entry =
        Table.Entry.of(Interval.of(score.accuracy() * score.examples(), score.examples()));
    return entry.low() + "–" + entry.high();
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
