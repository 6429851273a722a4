package yall.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import yall.corpus.Spreadsheet;
import yall.step.Sha256;

/** Writes each of the page's tables as LaTeX and CSV, and each picture as SVG. */
final class Exports {
  private static final List<String> HEADER =
      List.of("row", "column", "value", "spread", "low", "high", "paper", "difference", "remark");

  private static final int LONGEST_NAME = 100;

  private Exports() {}

  static void write(List<Section> sections, Path out) throws IOException {
    for (Section section : sections) {
      for (Table table :
          Stream.concat(section.tables().stream(), section.folded().stream()).toList()) {
        write(out.resolve("tables"), table.name(), ".tex", Latex.of(table));
        write(out.resolve("tables"), table.name(), ".csv", csv(table));
      }
      for (Section.Picture picture : section.pictures()) {
        write(out.resolve("figures"), picture.name(), ".svg", picture.svg());
      }
    }
  }

  /** A name holds a user's words. If it has to be changed, a digest keeps it apart from others. */
  private static void write(Path folder, String name, String extension, String content)
      throws IOException {
    String safe = StringUtils.left(name.replaceAll("[^a-z0-9+-]", "_"), LONGEST_NAME);
    String file = safe.equals(name) ? name : safe + "-" + Sha256.of(name).substring(0, 8);
    Files.writeString(Files.createDirectories(folder).resolve(file + extension), content);
  }

  /** A line for each cell, so that every table has the same columns. */
  private static String csv(Table table) throws IOException {
    StringBuilder csv = new StringBuilder();
    Spreadsheet sheet = new Spreadsheet(csv, HEADER);
    for (Table.Row row : table.rows()) {
      for (int column = 0; column < table.columns().size(); column++) {
        Table.Entry entry = row.entries().get(column);
        List<@Nullable Object> cells =
            new ArrayList<>(List.of(row.name(), table.columns().get(column)));
        Stream.of(
                entry.value(),
                entry.spread(),
                entry.low(),
                entry.high(),
                entry.paper(),
                entry.difference(),
                entry.remark())
            .forEach(shown -> cells.add(cell(shown)));
        sheet.add(cells);
      }
    }
    return csv.toString();
  }

  private static @Nullable Object cell(String shown) {
    if (shown.isEmpty() || shown.equals(Figures.ABSENT)) {
      return null;
    }
    return shown.matches("[+-]?\\d[\\d,]*(\\.\\d+)?")
        ? new BigDecimal(shown.replace(",", ""))
        : shown;
  }
}
