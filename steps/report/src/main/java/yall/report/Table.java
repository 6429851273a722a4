package yall.report;

import java.util.List;
import yall.stats.Interval;

/**
 * Figures as they are shown, ready for the page, the terminal, LaTeX or CSV.
 *
 * @param name its files' name, and its id in the page
 */
public record Table(
    String name,
    String title,
    String corner,
    List<String> columns,
    List<Row> rows,
    List<String> notes) {

  /** A row that {@code opensGroup} is set off from the one above. */
  public record Row(String name, List<Entry> entries, boolean opensGroup) {
    Row(String name, List<Entry> entries) {
      this(name, entries, false);
    }
  }

  /** Any part but {@code value} is empty where it does not apply. */
  public record Entry(
      String value,
      String spread,
      String low,
      String high,
      String paper,
      String difference,
      String remark) {
    static final Entry ABSENT = of(Figures.ABSENT);

    static Entry of(String value) {
      return new Entry(value, "", "", "", "", "", "");
    }

    static Entry of(long count) {
      return of(Figures.count(count));
    }

    static Entry of(Interval interval) {
      String low = Figures.percent(interval.low());
      String high = Figures.percent(interval.high());
      return new Entry(Figures.percent(interval.share()), "", low, high, "", "", "");
    }

    Entry withSpread(String spread) {
      return new Entry(value, spread, low, high, paper, difference, remark);
    }

    Entry beside(String paper, String difference) {
      return new Entry(value, spread, low, high, paper, difference, remark);
    }

    Entry withRemark(String remark) {
      return new Entry(value, spread, low, high, paper, difference, remark);
    }
  }
}
