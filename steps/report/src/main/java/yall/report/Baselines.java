package yall.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import yall.corpus.Example;
import yall.report.Section.Picture;
import yall.report.baseline.Baseline;
import yall.report.chart.Colour;
import yall.report.chart.DotChart;
import yall.report.chart.DotChart.Rival;
import yall.report.chart.Mark;
import yall.stats.Interval;

/** Each model beside simple classifiers that were fitted on its training rows. */
final class Baselines {
  private static final DotChart.Key MODEL = new DotChart.Key("model", Mark.DOT, Colour.BLUE);
  private static final DotChart.Key PAPER = new DotChart.Key("paper", Mark.DIAMOND, Colour.ORANGE);
  private static final List<String> NOTES =
      List.of(
          "Each baseline is fitted on the model's training rows. Majority gives their commoner"
              + " label, traces sees only how the corpus was built, and n-grams is logistic"
              + " regression on single words and marks, and on pairs of them.",
          "The bar is the model's 95% interval.");

  private record Cell(TrainingSet train, String test, Baseline baseline) {}

  private final Results results;
  private final Set<String> released;
  private final Map<Cell, Marks> marks = new HashMap<>();

  Baselines(Corpora corpora, Results results, Set<String> released) {
    this.results = results;
    this.released = released;
    for (TrainingSet train : results.trainingSets()) {
      List<Example> rows = corpora.joined(train.domains(), "train");
      for (Baseline baseline : rows.isEmpty() ? new Baseline[0] : Baseline.values()) {
        ToDoubleFunction<Example> vote = baseline.fit(rows);
        for (String test : results.testSets()) {
          marks.put(new Cell(train, test, baseline), Marks.of(results.examples(test), vote));
        }
      }
    }
  }

  Section section() {
    if (marks.isEmpty()) {
      return Section.saying("Baselines", "None was fitted, for want of the training tables.");
    }
    Map<String, List<DotChart.Row>> charts = new LinkedHashMap<>();
    for (String test : results.testSets()) {
      charts.put(test, trainedFor(test).stream().map(train -> dots(train, test)).toList());
    }
    List<DotChart.Row> scale = charts.values().stream().flatMap(List::stream).toList();
    List<Picture> pictures = new ArrayList<>();
    charts.forEach(
        (test, rows) -> {
          String heading =
              "Tested on %s: %s (%%)".formatted(test, results.fairMeasure(test).label());
          String svg = DotChart.draw(heading, MODEL, rows, scale);
          pictures.add(new Picture("baselines-" + test, svg, false));
        });
    List<Table> tables = results.testSets().stream().map(this::table).toList();
    return new Section("Baselines", pictures, List.of(), NOTES, tables);
  }

  private List<TrainingSet> trainedFor(String test) {
    return results.trainingSets().stream()
        .filter(train -> !results.seeds(train, test).isEmpty())
        .toList();
  }

  private DotChart.Row dots(TrainingSet train, String test) {
    Measure measure = results.fairMeasure(test);
    List<Rival> rivals = new ArrayList<>();
    if (released.contains(test) && measure == Measure.ACCURACY) {
      Paper.accuracy(train, test).ifPresent(figure -> rivals.add(new Rival(PAPER, figure)));
    }
    for (Baseline baseline : Baseline.values()) {
      for (Marks own : marks(train, test, baseline)) {
        rivals.add(new Rival(key(baseline), 100 * measure.of(own).share()));
      }
    }
    Interval model = measure.of(Marks.mean(results.marks(train, test)));
    return new DotChart.Row(
        "trained on " + train.name(),
        Figures.percent(model.share()),
        100 * model.share(),
        100 * model.low(),
        100 * model.high(),
        rivals);
  }

  private Table table(String test) {
    Measure measure = results.fairMeasure(test);
    List<Table.Row> rows = new ArrayList<>();
    for (TrainingSet train : trainedFor(test)) {
      List<Table.Entry> entries = new ArrayList<>();
      for (Baseline baseline : Baseline.values()) {
        entries.add(measure.entry(marks(train, test, baseline)));
      }
      entries.add(measure.entry(results.marks(train, test)));
      rows.add(new Table.Row(train.name(), entries));
    }
    List<String> columns =
        new ArrayList<>(Stream.of(Baseline.values()).map(Baseline::label).toList());
    columns.add(MODEL.name());
    String title = "Baselines on %s: %s (%%)".formatted(test, measure.label());
    return new Table("baselines-" + test, title, "trained on", columns, rows, List.of());
  }

  /** One, or none if the baseline could not be fitted. */
  private List<Marks> marks(TrainingSet train, String test, Baseline baseline) {
    return Stream.ofNullable(marks.get(new Cell(train, test, baseline))).toList();
  }

  private static DotChart.Key key(Baseline baseline) {
    Mark mark =
        switch (baseline) {
          case MAJORITY -> Mark.TICK;
          case TRACES -> Mark.TRIANGLE;
          case NGRAMS -> Mark.SQUARE;
        };
    return new DotChart.Key(baseline.label(), mark, Colour.GREY);
  }
}
