package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import yall.runner.record.Snapshot;
import yall.step.UsageException;

/** Reads a run's record back from the server that it was logged to. */
public final class LoggedRecords {
  private LoggedRecords() {}

  /** MLflow's ids are 32 hexadecimal digits, which yall's never are. */
  public static boolean isId(String text) {
    return text.matches("[0-9a-f]{32}");
  }

  /** The record of the yall run that an MLflow run, parent or child, belongs to. */
  public static Snapshot fetch(String id, Map<String, String> environment) throws IOException {
    Server server =
        Server.of(environment)
            .orElseThrow(
                () ->
                    new UsageException(
                        id + " is an MLflow run id; set MLFLOW_TRACKING_URI to its server."));
    Rest rest = new Rest(server, Tracking.Pace.USUAL.request());
    String what = "The record of run " + id + " in MLflow at " + server.uri();
    try {
      JsonNode run = run(rest, id);
      for (JsonNode tag : run.at("/data/tags")) {
        if (tag.path("key").asText().equals("mlflow.parentRunId")) {
          run = run(rest, tag.path("value").asText());
        }
      }
      String artifacts = run.at("/info/artifact_uri").asText();
      return Snapshot.parse(rest.download(artifacts, Layout.RECORD), what);
    } catch (Refusal refusal) {
      throw new UsageException(
          "%s was not found: %s. Check the id and MLFLOW_TRACKING_URI."
              .formatted(what, refusal.getMessage()),
          refusal);
    } catch (IOException e) {
      throw new IOException(what + " cannot be read: " + e.getMessage() + ".", e);
    }
  }

  private static JsonNode run(Rest rest, String id) throws IOException {
    return rest.get("runs/get", "run_id", id).path("run");
  }
}
