package yall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** The main tables, for a terminal. One that is too wide continues underneath. */
final class PlainText {
  private static final int WIDTH = 98;
  private static final int LONGEST_NAME = 40;

  private PlainText() {}

  static String of(Page page, List<Table> tables, List<Candidate> candidates) {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(wrap("", page.title()) + "\n" + Page.SUBTITLE);
    if (!page.note().isEmpty()) {
      paragraphs.add(wrap("NOTE: ", page.note()));
    }
    page.warnings().forEach(warning -> paragraphs.add(wrap("WARNING: ", warning)));
    for (Table table : tables) {
      paragraphs.add(table.title());
      paragraphs.addAll(grids(table));
      if (!table.notes().isEmpty()) {
        paragraphs.add(String.join("\n", table.notes().stream().map(n -> wrap("* ", n)).toList()));
      }
    }
    if (!candidates.isEmpty()) {
      paragraphs.addAll(List.of(Sweep.TITLE, sweep(candidates), wrap("* ", Sweep.RULE)));
    }
    return String.join("\n\n", paragraphs).replaceAll("(?m) +$", "") + "\n";
  }

  /** A recipe's options come last, since they have no limit in length. */
  private static String sweep(List<Candidate> candidates) {
    List<String> lines =
        Stream.of(
                pad(prepend("trained on", candidates.stream().map(c -> name(c.train()))), false),
                pad(prepend("accuracy", candidates.stream().map(PlainText::accuracy)), true),
                pad(prepend("loss", candidates.stream().map(c -> Figures.loss(c.devLoss()))), true),
                pad(prepend("", candidates.stream().map(Candidate::remark)), false),
                prepend(
                    "recipe",
                    candidates.stream().map(c -> c.recipe() + ". " + printable(c.options()))))
            .reduce((left, right) -> beside(left, 3, right))
            .orElseThrow();
    return String.join("\n", lines);
  }

  private static String accuracy(Candidate candidate) {
    Double spread = candidate.devSpread();
    return Figures.percent(candidate.devAccuracy())
        + (spread == null ? "" : " +/- " + Figures.percent(spread));
  }

  private static List<String> grids(Table table) {
    Stream<String> rowNames = table.rows().stream().map(row -> name(row.name()));
    List<String> names =
        pad(Stream.concat(Stream.of("", table.corner()), rowNames).toList(), false);
    List<String> grids = new ArrayList<>();
    List<String> lines = names;
    for (int index = 0; index < table.columns().size(); index++) {
      List<String> column = column(table, index);
      if (beside(lines, 4, column).get(0).length() > WIDTH) {
        grids.add(ruled(lines));
        lines = names;
      }
      lines = beside(lines, 4, column);
    }
    grids.add(ruled(lines));
    return grids;
  }

  /** One domain's figures under its name. A part that no row has is left out. */
  private static List<String> column(Table table, int index) {
    List<Table.Entry> entries = table.rows().stream().map(r -> r.entries().get(index)).toList();
    List<String> lines =
        Stream.of(
                part("this run", entries, PlainText::value),
                part("95%", entries, PlainText::interval),
                part("paper", entries, Table.Entry::paper),
                part("diff", entries, Table.Entry::difference),
                part("", entries, Table.Entry::remark))
            .filter(part -> !part.stream().skip(1).allMatch(String::isBlank))
            .reduce((left, right) -> beside(left, 2, right))
            .orElseThrow();
    return pad(prepend(name(table.columns().get(index)), lines.stream()), true);
  }

  private static List<String> part(
      String heading, List<Table.Entry> entries, Function<Table.Entry, String> figure) {
    return pad(prepend(heading, entries.stream().map(figure)), true);
  }

  private static String value(Table.Entry entry) {
    return entry.value() + (entry.spread().isEmpty() ? "" : " +/- " + entry.spread());
  }

  private static String interval(Table.Entry entry) {
    return entry.low().isEmpty() ? "" : entry.low() + "-" + entry.high();
  }

  private static String ruled(List<String> lines) {
    List<String> ruled = new ArrayList<>(lines);
    ruled.add(2, "-".repeat(lines.get(0).length()));
    return String.join("\n", ruled);
  }

  private static List<String> prepend(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  private static List<String> pad(List<String> lines, boolean alignRight) {
    int width = lines.stream().mapToInt(String::length).max().orElseThrow();
    UnaryOperator<String> pad =
        line -> alignRight ? StringUtils.leftPad(line, width) : StringUtils.rightPad(line, width);
    return lines.stream().map(pad).toList();
  }

  private static List<String> beside(List<String> left, int gap, List<String> right) {
    return IntStream.range(0, left.size())
        .mapToObj(line -> left.get(line) + " ".repeat(gap) + right.get(line))
        .toList();
  }

  private static String name(String name) {
    return StringUtils.abbreviateMiddle(printable(name), "...", LONGEST_NAME);
  }

  private static String wrap(String lead, String text) {
    String indent = " ".repeat(lead.length());
    return lead + WordUtils.wrap(printable(text), WIDTH - lead.length(), "\n" + indent, true);
  }

  /** A control character in a user's text would command the terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}
