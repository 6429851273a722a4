package yall.report;

import java.util.List;

/** One of the paper's tables with this run's figures in it, ready for the page or the terminal. */
public record Table(
    String title, String corner, List<String> columns, List<Row> rows, List<String> notes) {

  public record Row(String name, List<Entry> entries) {}

  /** Any part but {@code value} is empty where it does not apply. */
  public record Entry(String value, String spread, String paper, String difference) {}
}
