package yall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import yall.report.Section.Picture;
import yall.report.Table.Entry;
import yall.report.Training.Check;
import yall.report.chart.LineChart;
import yall.report.chart.Point;

/** How the models' training went. {@code failed} holds those that failed to learn. */
record Learning(List<Training> all, List<Training> failed) {
  private static final String TITLE = "Learning curves";

  static Learning of(List<Training> all, Corpora corpora) {
    return new Learning(all, all.stream().filter(each -> each.failedToLearn(corpora)).toList());
  }

  boolean failed(Trial trial) {
    return failed.stream()
        .anyMatch(each -> each.train().equals(trial.trainingSet()) && each.seed() == trial.seed());
  }

  /** For a mean over seeds; empty if all of their models learnt. */
  static String remark(long failures, long seeds) {
    return failures == 0 ? "" : seeds == 1 ? "failed" : failures + " of " + seeds + " failed";
  }

  List<String> warnings() {
    return failed.stream()
        .map(
            each ->
                "The %s model of seed %s failed to learn: its %s%% on %s is not clearly better than always giving the commoner label. The figures here include it."
                    .formatted(
                        each.train().name(),
                        each.seed(),
                        Figures.percent(each.kept().accuracy()),
                        Figures.count(each.devExamples(), "dev row")))
        .toList();
  }

  Section section() {
    List<Picture> pictures = new ArrayList<>();
    for (TrainingSet train : all.stream().map(Training::train).distinct().toList()) {
      List<Training> seeds = all.stream().filter(each -> each.train().equals(train)).toList();
      if (seeds.stream().anyMatch(each -> each.checks().size() > 1)) {
        pictures.add(curves(seeds, "accuracy", " (%)", 0, check -> 100 * check.accuracy()));
        pictures.add(curves(seeds, "loss", "", -2, Check::loss));
      }
    }
    if (pictures.isEmpty()) {
      String why = "Dev was checked once, so there is no curve. finetune.checks sets how often.";
      return new Section(TITLE, pictures, List.of(table()), List.of(why), List.of());
    }
    String key = "A line for each seed. The dot is the checkpoint that was kept.";
    String flagged = failed.isEmpty() ? "" : " A dashed line failed to learn.";
    return new Section(TITLE, pictures, List.of(), List.of(key + flagged), List.of(table()));
  }

  private Picture curves(
      List<Training> seeds, String what, String unit, int finest, ToDoubleFunction<Check> value) {
    List<LineChart.Curve> curves = new ArrayList<>();
    for (Training each : seeds) {
      curves.add(
          new LineChart.Curve(
              "seed " + each.seed(),
              each.checks().stream().map(check -> point(check, value)).toList(),
              point(each.kept(), value),
              failed.contains(each)));
    }
    String train = seeds.get(0).train().name();
    String svg = LineChart.draw(train + ": dev " + what + unit, "step", curves, finest);
    return new Picture("dev-" + what + "-" + train, svg, false);
  }

  private static Point point(Check check, ToDoubleFunction<Check> value) {
    return new Point((double) check.step(), value.applyAsDouble(check));
  }

  private Table table() {
    List<Table.Row> rows = new ArrayList<>();
    for (Training each : all) {
      rows.add(
          new Table.Row(
              each.train().name() + ", seed " + each.seed(),
              List.of(
                  Entry.of(each.kept().step()),
                  Entry.of(each.accuracy()).withRemark(failed.contains(each) ? "failed" : ""),
                  Entry.of(Figures.loss(each.kept().loss())))));
    }
    List<String> columns = List.of("step", "accuracy (%)", "loss");
    return new Table("dev", "The kept checkpoints on dev", "model", columns, rows, List.of());
  }
}
