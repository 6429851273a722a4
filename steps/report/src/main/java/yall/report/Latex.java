package yall.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table for a paper that uses the package booktabs. Names stay text, whatever is in them. */
final class Latex {
  private Latex() {}

  static String of(Table table) {
    String caption =
        table.title().replaceFirst("^Table \\d\\. ", "") + ". " + String.join(" ", table.notes());
    String rows =
        table.rows().stream()
            .map(
                row ->
                    (row.opensGroup() ? "\\addlinespace\n" : "")
                        + line(row.name(), row.entries().stream().map(Latex::cell)))
            .collect(joining());
    return """
        %% Needs \\usepackage{booktabs}.
        \\begin{table}
        \\centering\\small
        \\begin{tabular}{l%s}
        \\toprule
        %s\\midrule
        %s\\bottomrule
        \\end{tabular}
        \\caption{%s}
        \\end{table}
        """
        .formatted(
            "r".repeat(table.columns().size()),
            line(table.corner(), table.columns().stream().map(Latex::text)),
            rows,
            text(caption.strip()));
  }

  /** The braces keep a leading [ or * from being read as an argument of the line break before. */
  private static String line(String name, Stream<String> cells) {
    return cells.collect(joining(" & ", "{" + text(name) + "} & ", " \\\\\n"));
  }

  private static String cell(Table.Entry entry) {
    List<String> small = new ArrayList<>();
    if (!entry.low().isEmpty()) {
      small.add(entry.low() + "--" + entry.high());
    }
    if (!entry.paper().isEmpty()) {
      String difference = entry.difference().isEmpty() ? "" : ", $" + entry.difference() + "$";
      small.add("paper " + entry.paper() + difference);
    }
    if (!entry.remark().isEmpty()) {
      small.add(entry.remark());
    }
    return text(entry.value()).replaceFirst("^-(?=\\d)", "\\$-\\$")
        + (entry.spread().isEmpty() ? "" : " $\\pm$ " + entry.spread())
        + (small.isEmpty() ? "" : " {\\scriptsize(" + String.join("; ", small) + ")}");
  }

  private static String text(String text) {
    String quoted = PlainText.printable(text).replaceAll("\"([^\"]*)\"", "“$1”");
    return quoted.codePoints().mapToObj(Latex::character).collect(joining());
  }

  private static String character(int point) {
    return switch (point) {
      case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) point;
      case '\\' -> "\\textbackslash{}";
      case '^' -> "\\textasciicircum{}";
      case '~' -> "\\textasciitilde{}";
      case '<' -> "\\textless{}";
      case '>' -> "\\textgreater{}";
      case '|' -> "\\textbar{}";
      case '“' -> "``";
      case '”' -> "''";
      case '–' -> "--";
      default -> Character.toString(point);
    };
  }
}
