package yall.runner.record;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A fine-tuning of a run that has finished. */
public record TrainedModel(Run run, Task task, Journal journal) {
  /** The model's folder in the task's output. */
  public static final String FOLDER = "model";

  public static List<TrainedModel> all(Snapshot record) {
    return record.tasks("finetune").stream()
        .flatMap(
            task -> record.done(task).map(j -> new TrainedModel(record.run(), task, j)).stream())
        .toList();
  }

  public Cell cell() {
    return Objects.requireNonNull(task.cell());
  }

  /** Of the weights that were kept, on the dev sets of the domains that it was trained on. */
  public double devAccuracy() {
    return journal.metrics().stream()
        .filter(metric -> metric.name().equals("best_dev_accuracy"))
        .mapToDouble(Journal.Metric::value)
        .findFirst()
        .orElse(0);
  }

  /** The digest of each file in {@link #FOLDER}, by its name. */
  public Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    journal
        .outputs()
        .forEach(
            (path, digest) -> {
              if (path.startsWith(FOLDER + "/")) {
                files.put(path.substring(FOLDER.length() + 1), digest);
              }
            });
    return files;
  }

  /** Whether all its text is the bundled sample. Under {@code --data} that experiment's is not. */
  public boolean sawOnlyTheSample() {
    List<String> pretrained =
        run.tasks().stream()
            .flatMap(any -> any.inputs().stream())
            .filter(input -> input.option().equals("model"))
            .map(Input::location)
            .toList();
    List<Path> texts =
        run.sources().entrySet().stream()
            .filter(source -> !pretrained.contains(source.getKey()))
            .map(source -> Path.of(source.getValue().origin()).resolveSibling(""))
            .toList();
    return !texts.isEmpty() && texts.stream().allMatch(in -> in.endsWith("experiments/sample"));
  }
}
