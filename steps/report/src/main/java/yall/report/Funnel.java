package yall.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Option;
import yall.corpus.Stats;
import yall.report.Section.Picture;
import yall.report.chart.BarChart;
import yall.report.chart.BarChart.Bar;
import yall.report.chart.Colour;
import yall.step.InputException;
import yall.step.Json;

/** What became of each domain's records on their way to Table 2. */
final class Funnel {
  @Option(
      names = "--mined",
      arity = "1..*",
      paramLabel = "DOMAIN[/SPLIT]=FILE",
      description = "The stats.json of a miner or of import.")
  private Map<String, Path> mined = new LinkedHashMap<>();

  @Option(
      names = "--split",
      arity = "1..*",
      paramLabel = "DOMAIN=FILE",
      description = "The stats.json of split.")
  private Map<String, Path> split = new LinkedHashMap<>();

  @Option(
      names = "--removed",
      arity = "1..*",
      paramLabel = "DOMAIN=FILE",
      description = "The stats.json of decontaminating a training set.")
  private Map<String, Path> removed = new LinkedHashMap<>();

  /** The records that are left, or with a negative {@code count} those that one reason drops. */
  private record Line(String name, long count) {}

  /** How many training rows matched a dev or test text, for each decontaminated domain. */
  Map<String, Long> removals() throws IOException {
    Map<String, Long> removals = new TreeMap<>();
    for (Map.Entry<String, Path> file : removed.entrySet()) {
      Stats stats = Json.read(file.getValue(), Stats.class);
      removals.put(file.getKey(), stats.records() - stats.kept());
    }
    return removals;
  }

  Optional<Section> section() throws IOException {
    List<Picture> pictures = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    for (String domain : mined.keySet().stream().map(Funnel::domain).distinct().toList()) {
      List<Line> lines = lines(domain);
      pictures.add(picture(domain, lines));
      tables.add(table(domain, lines));
    }
    String note = "Each grey bar is a reason to drop a record, the commonest of a step first.";
    return pictures.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section("From records to examples", pictures, List.of(), List.of(note), tables));
  }

  private List<Line> lines(String domain) throws IOException {
    List<Stats> sources = read(mined, domain);
    List<Line> lines = new ArrayList<>();
    long left = sources.stream().mapToLong(Stats::records).sum();
    lines.add(new Line("records read", left));
    left = step(sources, left, "examples", lines);
    left = step(read(split, domain), left, "after split", lines);
    step(read(removed, domain), left, "after decontaminate", lines);
    return lines;
  }

  /** Adds the step's drops and what they leave, if it dropped anything. Returns what is left. */
  private static long step(List<Stats> parts, long before, String name, List<Line> lines) {
    Map<String, Long> dropped = new TreeMap<>();
    parts.forEach(part -> part.dropped().forEach((why, n) -> dropped.merge(why, n, Long::sum)));
    dropped.values().removeIf(count -> count == 0);
    dropped.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .forEach(drop -> lines.add(new Line(reason(drop.getKey()), -drop.getValue())));
    long left = before - dropped.values().stream().mapToLong(Long::longValue).sum();
    if (!dropped.isEmpty()) {
      lines.add(new Line(name, left));
    }
    return left;
  }

  private static String reason(String key) {
    return key.equals("held_out") ? "also in dev or test" : key.replace('_', ' ');
  }

  private static Picture picture(String domain, List<Line> lines) {
    List<Bar> bars = new ArrayList<>();
    double left = 0;
    for (Line line : lines) {
      String figure = Figures.count(line.count).replace('-', '−');
      double before = left;
      left = line.count < 0 ? left + line.count : line.count;
      bars.add(
          line.count < 0
              ? new Bar(line.name, figure, left, before, Colour.GREY, null)
              : new Bar(line.name, figure, 0, left, Colour.BLUE, null));
    }
    return new Picture("funnel-" + domain, BarChart.draw(domain, bars, ""), false);
  }

  private static Table table(String domain, List<Line> lines) {
    List<Table.Row> rows =
        lines.stream()
            .map(line -> new Table.Row(line.name, List.of(Table.Entry.of(line.count))))
            .toList();
    String title = "From records to examples in " + domain;
    return new Table("funnel-" + domain, title, "", List.of("records"), rows, List.of());
  }

  private static List<Stats> read(Map<String, Path> files, String domain) throws IOException {
    List<Stats> all = new ArrayList<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      if (domain(file.getKey()).equals(domain)) {
        Stats stats = Json.read(file.getValue(), Stats.class);
        if (stats.dropped() == null) {
          throw new InputException(file.getValue() + " counts no drops; give a step's stats.json.");
        }
        all.add(stats);
      }
    }
    return all;
  }

  private static String domain(String key) {
    return StringUtils.substringBefore(key, '/');
  }
}
