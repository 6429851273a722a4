package yall.report;

import java.util.List;

/**
 * A part of the page: its pictures, then its tables, then its notes. One that has only notes says
 * why it is empty.
 *
 * @param folded the tables behind the pictures, which the reader opens
 */
public record Section(
    String title,
    List<Picture> pictures,
    List<Table> tables,
    List<String> notes,
    List<Table> folded) {

  /** {@code name} is its file's name, and its id in the page. */
  public record Picture(String name, String svg, boolean wide) {}

  static Section of(Table table) {
    return new Section(table.title(), List.of(), List.of(table), List.of(), List.of());
  }

  static Section saying(String title, String why) {
    return new Section(title, List.of(), List.of(), List.of(why), List.of());
  }
}
