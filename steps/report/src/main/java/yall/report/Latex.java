package yall.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table that fits a paper's column and page. Names stay text, whatever is in them. */
final class Latex {
  /** In characters, the widths at which a row's name and a column's heading break. */
  private static final int NAME = 28;

  private static final int HEADING = 12;

  private Latex() {}

  static String of(Table table) {
    String caption =
        table.title().replaceFirst("^Table \\d\\. ", "") + ". " + String.join(" ", table.notes());
    Stream<String> headings =
        table.columns().stream().map(column -> stack('b', 'r', broken(column, HEADING)));
    return """
        %% Needs \\usepackage{booktabs,graphicx}. The two boxes shrink it if it is too tall or wide.
        \\begin{table}
        \\centering\\small
        \\resizebox*{!}{\\ifdim\\totalheight>.85\\textheight.85\\textheight\\else\\totalheight\\fi}{%%
        \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%%
        \\begin{tabular}{l%s}
        \\toprule
        %s\\midrule
        %s\\bottomrule
        \\end{tabular}}}
        \\caption{%s}
        \\end{table}
        """
        .formatted(
            "r".repeat(table.columns().size()),
            line(table.corner(), headings),
            table.rows().stream().map(Latex::row).collect(joining()),
            text(caption.strip()));
  }

  private static String row(Table.Row row) {
    String line = line(row.name(), row.entries().stream().map(Latex::cell));
    // Without the gap, a row's lower lines would seem to belong to the next row.
    String gap = line.contains("\\begin{tabular}") ? "\\addlinespace[4pt]\n" : "";
    return (row.opensGroup() ? "\\addlinespace\n" : "") + line + gap;
  }

  private static String line(String name, Stream<String> cells) {
    return cells.collect(joining(" & ", stack('t', 'l', broken(name, NAME)) + " & ", " \\\\\n"));
  }

  private static String cell(Table.Entry entry) {
    List<String> lines = new ArrayList<>();
    lines.add(
        text(entry.value()).replaceFirst("^-(?=\\d)", "\\$-\\$")
            + (entry.spread().isEmpty() ? "" : " $\\pm$ " + entry.spread()));
    if (!entry.low().isEmpty()) {
      lines.add("\\scriptsize " + entry.low() + "--" + entry.high());
    }
    if (!entry.paper().isEmpty()) {
      String difference = entry.difference().isEmpty() ? "" : ", $" + entry.difference() + "$";
      lines.add("\\scriptsize paper " + entry.paper() + difference);
    }
    if (!entry.remark().isEmpty()) {
      lines.add("\\scriptsize " + entry.remark());
    }
    return stack('t', 'r', lines);
  }

  /** The braces keep a leading [ or * from being read as an argument of the line break before. */
  private static String stack(char baseline, char side, List<String> lines) {
    String joined = lines.stream().map(line -> "{" + line + "}").collect(joining("\\\\"));
    return lines.size() == 1
        ? joined
        : "\\begin{tabular}[%s]{@{}%s@{}}%s\\end{tabular}".formatted(baseline, side, joined);
  }

  /** As lines of LaTeX, broken after a space or a +. */
  private static List<String> broken(String name, int width) {
    List<String> lines = new ArrayList<>(List.of(""));
    for (String word : name.split("(?<=[ +])", -1)) {
      int last = lines.size() - 1;
      String longer = lines.get(last) + word;
      if (lines.get(last).isEmpty() || word.isBlank() || longer.strip().length() <= width) {
        lines.set(last, longer);
      } else {
        lines.add(word);
      }
    }
    return lines.stream().map(line -> text(line.strip())).toList();
  }

  private static String text(String text) {
    String quoted = PlainText.printable(text).replaceAll("\"([^\"]*)\"", "“$1”");
    // TeX would set these pairs as one dash or one inverted mark.
    return String.join(
        "{}",
        Stream.of(quoted.split("(?<=-)(?=[-–])|(?<=[!?])(?=[`“])", -1))
            .map(part -> part.codePoints().mapToObj(Latex::character).collect(joining()))
            .toList());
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
      case '”', '"' -> "''";
      case '–' -> "--";
      default -> Character.toString(point);
    };
  }
}
