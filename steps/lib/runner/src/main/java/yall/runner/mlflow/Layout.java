package yall.runner.mlflow;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import yall.runner.mlflow.TrackedRun.Artifact;
import yall.runner.mlflow.TrackedRun.Dataset;
import yall.runner.mlflow.TrackedRun.JsonDocument;
import yall.runner.mlflow.TrackedRun.OutputFile;
import yall.runner.mlflow.TrackedRun.State;
import yall.runner.mlflow.TrackedRun.Status;
import yall.runner.record.Cell;
import yall.runner.record.Ending;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Pretrained;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.record.Winners;

/** How a record looks in MLflow: a parent run for the workflow, and a child for each model. */
final class Layout {
  static final String RECORD = "record.json";
  static final String IDENTITY = "yall.identity";
  static final String RUN = "yall.run";
  static final String ERROR = "error.";

  private final Snapshot record;
  private final Run run;
  private final Optional<Journal> report;
  private final Winners winners;

  Layout(Snapshot record) {
    this.record = record;
    this.run = record.run();
    this.report = record.tasks("report").stream().findFirst().flatMap(record::done);
    this.winners = Winners.of(record);
  }

  TrackedRun parent() {
    Map<String, String> tags = commonTags(run.id());
    run.environment()
        .forEach((k, v) -> tags.put(k.equals("git-commit") ? "mlflow.source.git.commit" : k, v));
    for (Task task : run.tasks()) {
      record.journal(task).map(Journal::error).ifPresent(e -> tags.put(ERROR + task.name(), e));
    }

    List<Artifact> artifacts = new ArrayList<>();
    for (Task task : record.tasks("report")) {
      if (report.isPresent()) {
        artifacts.add(new OutputFile("report.html", task, "report.html"));
        artifacts.add(new OutputFile("results.json", task, "results.json"));
        report.get().outputs().keySet().stream()
            .filter(file -> file.matches("sweep\\.json|experiment\\.yaml|(tables|figures)/.*"))
            .sorted()
            .forEach(file -> artifacts.add(new OutputFile(file, task, file)));
      }
    }
    // Journals change all the time, so they are held back until the run ends.
    Snapshot settled = record.ending() == null ? new Snapshot(run, Map.of(), null) : record;
    artifacts.add(new JsonDocument(RECORD, settled));

    return new TrackedRun(
        run.name() + " " + run.id(),
        run.started(),
        parentState(),
        run.settings(),
        tags,
        accuracyMatrix(),
        List.of(),
        artifacts);
  }

  /** One for each fine-tuning that has started. */
  List<TrackedRun> children(String parentId) {
    return record.tasks("finetune").stream()
        .flatMap(task -> record.journal(task).map(j -> child(task, j, parentId)).stream())
        .toList();
  }

  private TrackedRun child(Task finetune, Journal journal, String parentId) {
    Cell cell = cell(finetune);
    Map<String, String> params = new TreeMap<>(finetune.options());
    params.put("train", cell.train());
    String[] nameAndCommit = Pretrained.of(finetune, run.tasks()).split("@(?=[^@/]+$)", 2);
    params.put("model", nameAndCommit[0]);
    if (nameAndCommit.length == 2) {
      params.put("model-commit", nameAndCommit[1]);
    }

    Map<String, String> tags = commonTags(run.id() + "/" + finetune.name());
    tags.putAll(journal.facts());
    tags.put("mlflow.parentRunId", parentId);
    tags.put("yall.task", finetune.name());
    tags.put("yall.cached", String.valueOf(journal.status() == Journal.Status.CACHED));
    if (cell.recipe() != null) {
      tags.put("yall.recipe", cell.recipe().toString());
      if (report.isPresent()) {
        tags.put("yall.winner", String.valueOf(winners.include(cell)));
      }
    }

    List<Metric> metrics = new ArrayList<>(journal.metrics());
    List<Dataset> datasets = new ArrayList<>(datasets(finetune, journal));
    List<Artifact> artifacts = new ArrayList<>();
    for (Task evaluate : record.tasks("evaluate")) {
      Cell scored = cell(evaluate);
      Optional<Journal> scores = record.done(evaluate);
      if (scores.isPresent() && scored.on(null).equals(cell)) {
        String test = "test_" + scored.test();
        for (Metric m : scores.get().metrics()) {
          metrics.add(new Metric(test + "_" + m.name(), m.step(), m.value(), m.time()));
        }
        for (Dataset table : datasets(evaluate, scores.get())) {
          datasets.add(table);
          // As a param too, so that comparing runs shows when their test sets differ.
          params.put(test + "_sha256", table.sha256());
        }
        artifacts.add(new OutputFile(test + "/metrics.json", evaluate, "metrics.json"));
      }
    }

    return new TrackedRun(
        name(cell, params),
        journal.started(),
        childState(journal),
        params,
        tags,
        metrics,
        datasets,
        artifacts);
  }

  /** The training set, any swept values and the seed. */
  private String name(Cell cell, Map<String, String> params) {
    List<String> words = new ArrayList<>(List.of(cell.train()));
    run.experiment()
        .path("finetune")
        .forEachEntry(
            (option, values) -> {
              if (values.isArray()) {
                words.add(option + "=" + params.get(option));
              }
            });
    return String.join(" ", words) + " seed " + cell.seed();
  }

  private Map<String, String> commonTags(String identity) {
    Map<String, String> tags = new TreeMap<>();
    tags.put("mlflow.source.name", "yall"); // The UI shows a commit only beside a source.
    tags.put("mlflow.source.type", "LOCAL");
    tags.put(IDENTITY, identity);
    tags.put(RUN, run.id());
    tags.put("yall.experiment", run.name());
    if (!run.note().isBlank()) {
      tags.put("mlflow.note.content", run.note());
    }
    return tags;
  }

  private State parentState() {
    Ending ending = record.ending();
    if (ending == null) {
      return State.RUNNING;
    }
    Status status =
        switch (ending.outcome()) {
          case FINISHED -> Status.FINISHED;
          case FAILED -> Status.FAILED;
          case STOPPED -> Status.KILLED;
        };
    return new State(status, ending.time());
  }

  private State childState(Journal journal) {
    State parent = parentState();
    // Stopping a run makes its tasks fail, through no fault of theirs.
    Status failed = parent.status() == Status.KILLED ? Status.KILLED : Status.FAILED;
    return switch (journal.status()) {
      case RAN, CACHED -> new State(Status.FINISHED, journal.finished());
      case FAILED -> new State(failed, journal.finished());
      case RUNNING -> parent.ended() == null ? parent : new State(Status.KILLED, parent.ended());
    };
  }

  /** A cell's mean waits for all its seeds: a point, once logged, cannot be corrected. */
  private List<Metric> accuracyMatrix() {
    List<Metric> means = new ArrayList<>();
    record.tasks("evaluate").stream()
        .filter(task -> winners.include(cell(task)))
        .collect(groupingBy(task -> "accuracy_" + cell(task).train() + "_on_" + cell(task).test()))
        .forEach(
            (name, seeds) -> {
              List<Metric> scores = seeds.stream().flatMap(t -> accuracy(t).stream()).toList();
              if (scores.size() == seeds.size()) {
                double mean = scores.stream().mapToDouble(Metric::value).average().orElseThrow();
                long time = scores.stream().mapToLong(Metric::time).max().orElseThrow();
                means.add(new Metric(name, 0, mean, time));
              }
            });
    return means;
  }

  private Optional<Metric> accuracy(Task evaluate) {
    return record.done(evaluate).stream()
        .flatMap(journal -> journal.metrics().stream())
        .filter(metric -> metric.name().equals("accuracy"))
        .findFirst();
  }

  private static List<Dataset> datasets(Task task, Journal journal) {
    List<Dataset> datasets = new ArrayList<>();
    for (int i = 0; i < journal.inputs().size(); i++) {
      Input input = task.inputs().get(i);
      if (List.of("train", "dev", "test").contains(input.option())) {
        datasets.add(new Dataset(input.location(), journal.inputs().get(i), input.option()));
      }
    }
    return datasets;
  }

  private static Cell cell(Task task) {
    return requireNonNull(task.cell());
  }
}
