package yall.cli;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import yall.runner.RunRecord;
import yall.runner.record.Cell;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.record.Winners;
import yall.step.Json;

/**
 * What {@code --json} prints of a run. Tasks that never started are left out.
 *
 * @param results in a sweep the winners', and none until the report has chosen them
 * @param sweep how each recipe did on dev, once a sweep's report is done
 * @param report the path of report.html, or null if the run did not get that far
 * @param mlflow the run's page in MLflow, if it has one
 */
public record Summary(
    String run,
    List<Attempt> tasks,
    List<Result> results,
    @JsonInclude(NON_NULL) @Nullable JsonNode sweep,
    @Nullable String report,
    @Nullable String mlflow) {

  record Attempt(String name, String step, String status, String key, @Nullable String error) {}

  record Result(
      String train,
      String test,
      long seed,
      double accuracy,
      long examples,
      @JsonInclude(NON_NULL) @Nullable Integer recipe) {}

  public static Summary of(RunRecord run, Optional<String> mlflow) throws IOException {
    List<Attempt> tasks = new ArrayList<>();
    List<Result> results = new ArrayList<>();
    String report = null;
    JsonNode sweep = null;
    Winners winners = Winners.of(Snapshot.of(run));
    for (Task task : run.run().tasks()) {
      Journal journal = run.journal(task).orElse(null);
      if (journal == null) {
        continue;
      }
      // A task that could not write its last journal, as on a full disk, is still RUNNING there.
      boolean done = !journal.outputs().isEmpty();
      String status = done ? journal.status().name().toLowerCase(Locale.ROOT) : "failed";
      tasks.add(new Attempt(task.name(), task.step(), status, journal.key(), journal.error()));
      Cell cell = task.cell();
      if (done && cell != null && cell.test() != null && winners.include(cell)) {
        JsonNode metrics = Json.read(run.output(task, "metrics.json"), JsonNode.class);
        double accuracy = metrics.required("accuracy").asDouble();
        long examples = metrics.required("examples").asLong();
        results.add(
            new Result(cell.train(), cell.test(), cell.seed(), accuracy, examples, cell.recipe()));
      } else if (done && task.step().equals("report")) {
        report = run.output(task, "report.html").toString();
        if (journal.outputs().containsKey("sweep.json")) {
          sweep = Json.read(run.output(task, "sweep.json"), JsonNode.class);
        }
      }
    }
    return new Summary(run.run().id(), tasks, results, sweep, report, mlflow.orElse(null));
  }
}
