package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import yall.runner.record.RunView;
import yall.step.UsageException;

/** Logs runs that have ended, as far as a server lacks them. Unlike {@link Tracking}, it waits. */
public final class Sync {

  /** What became of a run. */
  public enum Verdict {
    LOGGED,
    /** The server had all of it. */
    COMPLETE,
    /** Someone deleted it on the server, so it was left out. */
    DELETED,
    /** The server refused a part of it. */
    INCOMPLETE
  }

  /** The detail is the run's page, or for an incomplete run the reason; it may be empty. */
  public record Result(Verdict verdict, String detail) {}

  private final Server server;
  private final Rest rest;
  private final List<String> experiments = new ArrayList<>();
  private String page = "";

  private Sync(Server server) {
    this.server = server;
    this.rest = new Rest(server, Tracking.Pace.USUAL.request());
  }

  /** Fails unless the environment names a server, and that server answers. */
  public static Sync to(Map<String, String> environment) throws IOException {
    Sync sync =
        new Sync(
            Server.of(environment)
                .orElseThrow(
                    () ->
                        new UsageException(
                            "Set MLFLOW_TRACKING_URI to the server; `make ui` starts a local one.")));
    try {
      sync.listExperiments();
    } catch (IOException e) {
      throw sync.failure(e);
    }
    return sync;
  }

  /**
   * Completes the run in whichever experiment has a part of it.
   *
   * @param insist whether to send it even if it is marked complete, or was deleted on the server
   */
  public Result log(RunView run, boolean insist) throws IOException {
    try {
      List<JsonNode> copies =
          RemoteRun.search(rest, experiments, Layout.IDENTITY, run.run().id(), "ALL");
      JsonNode parent =
          copies.stream()
              .filter(copy -> copy.at("/info/lifecycle_stage").asText().equals("active"))
              .findFirst()
              .orElse(null);
      Replay replay = new Replay(rest, run, server.experiment(), path -> page = path);
      if (parent != null) {
        if (!insist && new RemoteRun(rest, parent).isComplete(run.ending().orElseThrow())) {
          return new Result(Verdict.COMPLETE, "");
        }
        replay.goOnIn(parent.at("/info/experiment_id").asText());
      } else if (!insist && !copies.isEmpty()) {
        return new Result(Verdict.DELETED, "");
      }
      replay.catchUp();
      return new Result(Verdict.LOGGED, server.uri() + page);
    } catch (Refusal refusal) {
      return new Result(Verdict.INCOMPLETE, String.valueOf(refusal.getMessage()));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private void listExperiments() throws IOException {
    String token = "";
    do {
      JsonNode found =
          rest.post(
              "experiments/search",
              Map.of("view_type", "ALL", "max_results", 1000, "page_token", token));
      found.path("experiments").forEach(e -> experiments.add(e.path("experiment_id").asText()));
      token = found.path("next_page_token").asText();
    } while (!token.isEmpty());
  }

  private IOException failure(IOException cause) {
    return new IOException(
        "Cannot log to MLflow at " + server.uri() + ": " + cause.getMessage() + ".", cause);
  }
}
