package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import yall.runner.record.Cell;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.step.Json;

/** A sweep of two batch sizes, whose second recipe wins on dev and loses on test. */
class LayoutTest {
  private final List<Task> tasks = new ArrayList<>();
  private final Map<String, Journal> journals = new HashMap<>();

  LayoutTest() {
    model(1, "8", 0.9);
    model(2, "16", 0.6);
    tasks.add(new Task("report", "report", Map.of(), List.of(), null));
  }

  @Test
  void theMatrixWaitsForTheWinnerAndShowsOnlyIt() throws IOException {
    assertThat(layout().parent().metrics()).isEmpty();

    journals.put("report", done(Map.of("winner.a", "2"), List.of()));

    assertThat(layout().parent().metrics())
        .extracting(Metric::name, Metric::value)
        .containsExactly(tuple("accuracy_a_on_b", 0.6));
  }

  @Test
  void eachChildHasItsOwnOptionsScoreAndTestDigest() throws IOException {
    journals.put("report", done(Map.of("winner.a", "2"), List.of()));

    assertThat(layout().children("parent"))
        .extracting(
            TrackedRun::name,
            child -> child.params().get("test_b_sha256"),
            child -> child.metrics().stream().map(Metric::value).toList(),
            child -> child.tags().get("yall.winner"))
        .containsExactly(
            tuple("a batch=8 seed 1", "digest", List.of(0.9), "false"),
            tuple("a batch=16 seed 1", "digest", List.of(0.6), "true"));
  }

  @Test
  void theParentHasTheReportsTablesAndFigures() throws IOException {
    Map<String, String> files = Map.of("report.txt", "", "tables/t.tex", "", "figures/f.svg", "");
    journals.put("report", done(files, Map.of(), List.of()));

    assertThat(layout().parent().artifacts())
        .extracting(TrackedRun.Artifact::path)
        .contains("report.html", "tables/t.tex", "figures/f.svg")
        .doesNotContain("report.txt");
  }

  private void model(int recipe, String batch, double accuracy) {
    Cell cell = new Cell("a", 1, null, recipe);
    List<Input> model = List.of(new Input("model", null, null, "mine"));
    List<Input> test = List.of(new Input("test", null, "split-b", "test.arrow"));
    tasks.add(new Task("finetune-" + recipe, "finetune", Map.of("batch", batch), model, cell));
    tasks.add(new Task("evaluate-" + recipe, "evaluate", Map.of(), test, cell.on("b")));
    journals.put("finetune-" + recipe, done(Map.of(), List.of()));
    journals.put(
        "evaluate-" + recipe, done(Map.of(), List.of(new Metric("accuracy", 0, accuracy, 1))));
  }

  private static Journal done(Map<String, String> facts, List<Metric> metrics) {
    return done(Map.of(), facts, metrics);
  }

  private static Journal done(
      Map<String, String> files, Map<String, String> facts, List<Metric> metrics) {
    return new Journal(
        Journal.Status.RAN, "key", "code", 0, 1L, List.of("digest"), files, facts, metrics, null);
  }

  private Layout layout() throws IOException {
    var experiment = Json.MAPPER.readTree("{\"finetune\": {\"batch\": [8, 16], \"epochs\": 1}}");
    Run run = new Run(1, "id", "sweep", 0, experiment, "", Map.of(), Map.of(), tasks);
    return new Layout(new Snapshot(run, journals, null));
  }
}
