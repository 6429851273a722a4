package yall.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.corpus.Confusion;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.model.Checkpoint;
import yall.model.Classifier;
import yall.model.Compute;
import yall.model.Logits;
import yall.model.Tokenizer;
import yall.model.Tokens;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Memo;
import yall.step.Progress;
import yall.step.Sharing;
import yall.step.StepCommand;

/** The {@code evaluate} step: writes {@code predictions.arrow} and {@code metrics.json}. */
@Command(
    name = "evaluate",
    description = "Score a fine-tuned model on an example table, and write every prediction.",
    showDefaultValues = true,
    sortOptions = false,
    footer = {
      "%nExample:",
      "  yall evaluate --model tuned/model --test splits/test.arrow --out scores"
    })
public final class Evaluate implements Sharing {
  @Option(
      names = "--model",
      required = true,
      paramLabel = "DIR",
      description = "The model/ folder that finetune wrote.")
  private Path model;

  @Option(names = "--test", required = true, paramLabel = "FILE", description = "An example table.")
  private Path test;

  @Mixin private Compute compute;

  private Optional<Memo> memo = Optional.empty();

  public static void main(String[] args) {
    StepCommand.main(new Evaluate(), args);
  }

  @Override
  public void settle() {
    compute.settle();
  }

  @Override
  public void shareWorkThrough(Memo memo) {
    this.memo = Optional.of(memo);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    List<Example> examples = ExampleTable.read(test);
    if (examples.isEmpty()) {
      throw new InputException(test + " holds no examples.");
    }
    List<Logits> logits = classify(examples, progress);
    List<Prediction> predictions =
        IntStream.range(0, examples.size())
            .mapToObj(i -> new Prediction(examples.get(i), logits.get(i).probabilityOfPlural()))
            .toList();
    Metrics metrics = Metrics.of(Confusion.of(predictions));
    PredictionTable.write(out.resolve("predictions.arrow"), predictions);
    Json.write(out.resolve("metrics.json"), metrics);
    metrics.report(progress);
    progress.say(
        String.format(
            Locale.ROOT,
            "accuracy %.1f%% on %,d example%s",
            100 * metrics.accuracy(),
            metrics.examples(),
            metrics.examples() == 1 ? "" : "s"));
  }

  private List<Logits> classify(List<Example> examples, Progress progress) throws IOException {
    Checkpoint checkpoint = new Checkpoint(model);
    try (Classifier classifier = Classifier.load(checkpoint, compute);
        Tokenizer tokenizer = checkpoint.tokenizer()) {
      compute.announce(progress);
      memo.ifPresent(classifier::shareWorkThrough);
      List<Tokens> texts = tokenizer.encode(examples);
      long tokens = Tokens.count(texts);
      return classifier.classify(texts, done -> progress.advance("scoring", done, tokens, ""));
    }
  }
}
