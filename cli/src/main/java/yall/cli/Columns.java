package yall.cli;

import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Prints rows with their columns aligned. */
final class Columns {
  private Columns() {}

  static void print(List<List<String>> rows) {
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int column = i;
        int width = rows.stream().mapToInt(other -> other.get(column).length()).max().orElse(0);
        line.append(StringUtils.rightPad(row.get(i), width + 2));
      }
      System.out.println(line.toString().stripTrailing());
    }
  }
}
