package yall.cli.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Optional;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.compile.Dag;
import yall.cli.cluster.compile.Packed;
import yall.runner.record.Snapshot;
import yall.step.Json;

/**
 * What the exit handler leaves in the workflow's status, so that a client needs no access to the
 * store.
 *
 * @param summary as {@code yall run --json} prints it
 * @param tables the report as text; empty if the run did not get that far
 * @param packedRecord the run's record without its curves; empty if a workflow cannot hold it
 */
public record Result(JsonNode summary, String tables, String packedRecord) {
  /** The status holds an output more than once, and a whole workflow may take about 1 MB. */
  private static final int RECORD_LIMIT = 200_000;

  private static final String OWN_MLFLOW = "http://mlflow:5000";

  /** Empty until the workflow has ended, and if its run was never opened. */
  public static Optional<Result> of(Workflow workflow) throws IOException {
    for (Workflow.Pod pod : workflow.pods()) {
      String text = pod.outputs().getOrDefault("result", "");
      if (pod.template().equals(Dag.CLOSE) && !text.isEmpty()) {
        return Optional.of(Json.MAPPER.readValue(text, Result.class));
      }
    }
    return Optional.empty();
  }

  public static String pack(Snapshot record) throws IOException {
    String text = Packed.text(record.withoutCurves());
    return text.length() > RECORD_LIMIT ? "" : text;
  }

  /** The record of the workflow's run, if it has ended and left one. */
  public static Optional<Snapshot> record(Workflow workflow) throws IOException {
    String text = of(workflow).map(Result::packedRecord).orElse("");
    String what = "The record in workflow " + workflow.name();
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(Snapshot.parse(Packed.parse(text, JsonNode.class), what));
  }

  public String text(String namespace) {
    StringBuilder text = new StringBuilder();
    if (!tables.isEmpty()) {
      text.append(tables).append("\nReport: ").append(summary.path("report").asText()).append('\n');
    }
    if (summary.hasNonNull("mlflow")) {
      String page = summary.get("mlflow").asText();
      text.append("MLflow: ")
          .append(page.replace(OWN_MLFLOW, "http://localhost:5000"))
          .append('\n');
      if (page.startsWith(OWN_MLFLOW)) {
        text.append("  after: kubectl --namespace ")
            .append(namespace)
            .append(" port-forward service/mlflow 5000\n");
      }
    }
    return text.toString();
  }
}
