package yall.runner.mlflow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import yall.runner.record.Cell;
import yall.runner.record.Ending;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Journal.Status;
import yall.runner.record.Run;
import yall.runner.record.RunView;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.Sha256;

/** The record of a run with one training set and two seeds, which a test moves along. */
final class GrowingRecord implements RunView {
  static final long START = 1_700_000_000_000L;

  private final Path folder;
  private final Run run;
  private final Map<String, Journal> journals = new ConcurrentHashMap<>();
  private volatile Ending ending;

  GrowingRecord(Path folder) throws IOException {
    this.folder = folder;
    List<Task> tasks = new ArrayList<>();
    tasks.add(new Task("fetch-model", "fetch", Map.of("model", "org/bert@abc1"), List.of(), null));
    for (int seed = 1; seed <= 2; seed++) {
      tasks.add(
          new Task(
              "finetune-" + seed,
              "finetune",
              Map.of("seed", String.valueOf(seed), "learning-rate", "2e-5"),
              List.of(
                  new Input("model", null, "fetch-model", "model"),
                  new Input("train", null, "split-twitter", "train.arrow"),
                  new Input("train", null, "split-europarl", "train.arrow"),
                  new Input("dev", null, "split-twitter", "dev.arrow")),
              new Cell("twitter+europarl", seed, null)));
      tasks.add(
          new Task(
              "evaluate-" + seed,
              "evaluate",
              Map.of(),
              List.of(
                  new Input("model", null, "finetune-" + seed, "model"),
                  new Input("test", null, "split-twitter", "test.arrow")),
              new Cell("twitter+europarl", seed, "twitter")));
    }
    tasks.add(new Task("report", "report", Map.of(), List.of(), null));
    String experiment =
        """
        {"seeds": [1, 2], "finetune": {"epochs": 3, "freeze": null}, "y'all": {"../a": ""}}
        """;
    run =
        new Run(
            1,
            UUID.randomUUID().toString(),
            "sample",
            START,
            Json.MAPPER.readTree(experiment),
            "Made-up figures, ¿vale?",
            Map.of(),
            Map.of("git-commit", "0123abc", "jdk", "17"),
            tasks);
  }

  GrowingRecord train(int seed, Status status, int points) {
    List<Metric> losses =
        IntStream.rangeClosed(1, points)
            .mapToObj(step -> new Metric("train_loss", step, 1.0 / (step + seed), START + step))
            .toList();
    return write("finetune-" + seed, status, losses);
  }

  GrowingRecord evaluate(int seed, double accuracy) {
    return write(
        "evaluate-" + seed, Status.RAN, List.of(new Metric("accuracy", 0, accuracy, START)));
  }

  GrowingRecord end(Ending.Outcome outcome) {
    ending = new Ending(outcome, START + 90_000);
    return this;
  }

  /** Everything is done: seed 1 ran, and seed 2 was found in the store. */
  GrowingRecord finish(int points) {
    train(1, Status.RAN, points).train(2, Status.CACHED, points).evaluate(1, 0.5).evaluate(2, 0.75);
    return write("report", Status.RAN, List.of()).end(Ending.Outcome.FINISHED);
  }

  GrowingRecord write(String name, Status status, List<Metric> metrics) {
    Task task = run.tasks().stream().filter(t -> t.name().equals(name)).findFirst().orElseThrow();
    journals.put(
        name,
        new Journal(
            status,
            "key",
            "code",
            START + 1000,
            status == Status.RUNNING ? null : START + 60_000,
            task.inputs().stream().map(input -> Sha256.of(input.task() + input.path())).toList(),
            Map.of(),
            Map.of("threads", "2"),
            metrics,
            status == Status.FAILED ? "Out of memory." : null));
    return this;
  }

  @Override
  public Run run() {
    return run;
  }

  @Override
  public Optional<Journal> journal(Task task) {
    return Optional.ofNullable(journals.get(task.name()));
  }

  @Override
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  @Override
  public Path output(Task task, String file) throws IOException {
    return Files.writeString(folder.resolve(task.name() + file), file + " of " + task.name());
  }
}
