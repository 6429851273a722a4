package yall.runner.mlflow;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import yall.runner.record.TrainedModel;

/** What someone who is handed a model should know of it, in Markdown. */
final class ModelCard {
  private static final String TEMPLATE =
      """
      # %1$s

      Tells whether an English "you" addresses one person or several. Fine-tuned with yall.

      %2$s

      ## Accuracy

      | set | accuracy |
      |---|---|
      %3$s

      ## Use

      ```sh
      echo "Thank you for coming." | yall predict --model models:/%1$s/latest
      ```

      ```python
      mlflow.pyfunc.load_model("models:/%1$s/latest").predict(["Thank you for coming."])
      ```

      The folder is also a Transformers model for %4$s

      ## Limits

      - Accuracy falls on text that is unlike the training set.
      - Labels that were mined from dialect forms or translations are noisy, in the test sets too.
      - The probabilities are calibrated on dev. If its classes are balanced, the model calls
        "you" plural more often than running text warrants.

      ## Lineage

      | | |
      |---|---|
      %5$s

      | table | used as | SHA-256 |
      |---|---|---|
      %6$s
      """;

  private ModelCard() {}

  static String of(String name, TrainedModel model, TrackedRun run) {
    Stream<String> tests =
        run.metrics().stream()
            .filter(metric -> metric.name().matches("test_[^_]+_accuracy"))
            .map(metric -> row(metric.name().split("_", -1)[1] + " test", percent(metric.value())));
    String dev = row(model.cell().train() + " dev", percent(model.devAccuracy()));

    Map<String, String> lineage = new TreeMap<>(run.params());
    lineage.putAll(model.run().environment());
    lineage.put("run", model.run().id());
    lineage.put("experiment", model.run().name());

    return TEMPLATE.formatted(
        name,
        model.run().note(),
        Stream.concat(Stream.of(dev), tests).collect(joining("\n")),
        switch (run.params().getOrDefault("pooling", "target")) {
          case "cls" ->
              "sequence classification. It judges a whole text, and cannot tell one \"you\" in it"
                  + " from another.";
          case "cloze" ->
              "token classification: put the tokenizer's mask token right after one \"you\", and read"
                  + " the logits at that \"you\".";
          default -> "token classification: read the logits at the token of each \"you\".";
        },
        lineage.entrySet().stream().map(e -> row(e.getKey(), e.getValue())).collect(joining("\n")),
        run.datasets().stream()
            .map(table -> row(table.name(), table.context(), table.sha256()))
            .collect(joining("\n")));
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  private static String row(String... cells) {
    return Stream.of(cells)
        .map(cell -> cell.replaceAll("[\\\\|<\\[*`]", "\\\\$0").replaceAll("\\R", " "))
        .collect(joining(" | ", "| ", " |"));
  }
}
