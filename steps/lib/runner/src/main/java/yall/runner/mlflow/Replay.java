package yall.runner.mlflow;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import yall.runner.mlflow.RemoteRun.Pair;
import yall.runner.record.Ending;
import yall.runner.record.RunView;
import yall.runner.record.Snapshot;

/** Brings a server up to date with a record, from whatever state it is in. Not thread-safe. */
final class Replay {
  // The UI opens in its view for LLM traces. The tag states the experiment's kind, but in 3.19
  // only the query changes the view.
  private static final String TRAINING_VIEW = "?workflowType=machine_learning";
  private static final Pair MODEL_TRAINING =
      new Pair("mlflow.experimentKind", "custom_model_development");

  private final Rest rest;
  private final RunView view;
  private final String experimentName;
  private final Consumer<String> onPage;

  private @Nullable String experiment;
  private final Map<String, RemoteRun> remotes = new HashMap<>();

  /** Whether this replay has asked which runs the server has. */
  private boolean searched;

  /** {@code onPage} hears the path of the parent run's page in the UI, at each replay. */
  Replay(Rest rest, RunView view, String experimentName, Consumer<String> onPage) {
    this.rest = rest;
    this.view = view;
    this.experimentName = experimentName;
    this.onPage = onPage;
  }

  /** Uses the experiment that already has a part of the run, whatever its name. */
  void goOnIn(String experimentId) {
    experiment = experimentId;
  }

  /** On return the server holds all that the record held at the call. */
  void catchUp() throws IOException {
    Snapshot record = Snapshot.of(view);
    try {
      send(record);
    } catch (Refusal refusal) {
      if (!refusal.isMissing() && !refusal.isDeleted()) {
        throw refusal;
      }
      // What was sent is gone from the server.
      experiment = null;
      remotes.clear();
      send(record);
    }
  }

  /** The server's id for one of the layout's runs, after {@link #catchUp}. */
  String id(TrackedRun run) {
    return Objects.requireNonNull(remotes.get(run.identity())).id();
  }

  private void send(Snapshot record) throws IOException {
    Layout layout = new Layout(record);
    searched = false;
    if (experiment == null) {
      experiment = openExperiment();
    }
    TrackedRun parent = layout.parent();
    String parentId = remote(experiment, parent).id();
    onPage.accept("/#/experiments/" + experiment + "/runs/" + parentId + TRAINING_VIEW);
    List<TrackedRun> runs = new ArrayList<>(List.of(parent));
    runs.addAll(layout.children(parentId));

    // Statuses go first, so that a replay that is cut short leaves nothing RUNNING.
    for (TrackedRun run : runs) {
      remote(experiment, run).describe(run);
    }
    List<Refusal> refusals = new ArrayList<>();
    for (TrackedRun run : runs) {
      try {
        remote(experiment, run).fill(run, view);
      } catch (Refusal refusal) {
        refusals.add(refusal);
      }
    }
    if (!refusals.isEmpty()) {
      throw refusals.get(0);
    }
    Ending ending = record.ending();
    if (ending != null) {
      remote(experiment, parent).complete(parent, ending);
    }
  }

  private RemoteRun remote(String experiment, TrackedRun run) throws IOException {
    if (!searched && !remotes.containsKey(run.identity())) {
      for (JsonNode found :
          RemoteRun.search(rest, List.of(experiment), Layout.RUN, view.run().id(), "ACTIVE_ONLY")) {
        RemoteRun known = new RemoteRun(rest, found);
        remotes.putIfAbsent(known.identity(), known);
      }
      searched = true;
    }
    RemoteRun remote = remotes.get(run.identity());
    if (remote == null) {
      remote = RemoteRun.create(rest, experiment, run);
      remotes.put(run.identity(), remote);
    }
    return remote;
  }

  /**
   * A deleted experiment keeps its name, and restoring it would bring back all its runs. So {@code
   * yall} is followed by {@code yall-2}.
   */
  private String openExperiment() throws IOException {
    JsonNode found = findOrCreate(experimentName);
    for (int n = 2; found.path("lifecycle_stage").asText().equals("deleted"); n++) {
      found = findOrCreate(experimentName + "-" + n);
    }
    return found.path("experiment_id").asText();
  }

  private JsonNode findOrCreate(String name) throws IOException {
    try {
      return find(name);
    } catch (Refusal refusal) {
      if (!refusal.isMissing()) {
        throw refusal;
      }
    }
    try {
      return rest.post("experiments/create", Map.of("name", name, "tags", List.of(MODEL_TRAINING)));
    } catch (Refusal refusal) {
      if (!refusal.isTaken()) {
        throw refusal;
      }
      return find(name); // Another run has just created it.
    }
  }

  private JsonNode find(String name) throws IOException {
    return rest.get("experiments/get-by-name", "experiment_name", name).path("experiment");
  }
}
