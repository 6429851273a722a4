package yall.finetune;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import yall.corpus.Example;
import yall.download.Hub;
import yall.model.Checkpoint;
import yall.model.Compute;
import yall.model.Learner;
import yall.model.Tokenizer;
import yall.model.Tokens;
import yall.step.Json;
import yall.step.Memo;
import yall.step.Progress;
import yall.step.Resumable;
import yall.step.Savepoints;
import yall.step.Sha256;
import yall.step.Sharing;
import yall.step.StepCommand;
import yall.step.Unkeyed;
import yall.step.UsageException;

/** The {@code finetune} step: writes {@code model/} and {@code training.json}. */
@Command(
    name = "finetune",
    description = "Fine-tune a BERT or RoBERTa checkpoint, and write it as a Hugging Face folder.",
    showDefaultValues = true,
    sortOptions = false,
    footer = {
      "%nExample:",
      "  yall finetune --train splits/train.arrow --dev splits/dev.arrow \\",
      "    --model distilbert/distilroberta-base --freeze 3 --out tuned"
    })
public final class Finetune implements Resumable, Sharing {
  @Option(
      names = "--train",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Example tables to learn from.")
  private List<Path> train;

  @Option(
      names = "--dev",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Example tables that decide which weights are kept.")
  private List<Path> dev;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "NAME|DIR",
      description = "A model folder, or a name on the Hugging Face hub with an optional @revision.")
  private String model;

  @Mixin private Recipe recipe;
  @Mixin private Compute compute;

  @Unkeyed
  @Option(
      names = "--save-every",
      defaultValue = "300",
      paramLabel = "SECONDS",
      description = "How often to save the state that an interrupted run goes on from.")
  private double saveEvery;

  private @Nullable Savepoints savepoints;

  private Optional<Memo> memo = Optional.empty();

  public static void main(String[] args) {
    StepCommand.main(new Finetune(), args);
  }

  @Override
  public void settle() {
    recipe.check();
    compute.settle();
    if (saveEvery < 0 || Double.isNaN(saveEvery)) {
      throw new UsageException("save-every must be 0 or more, not " + saveEvery + ".");
    }
  }

  @Override
  public void keepUnfinishedWorkIn(Savepoints savepoints) {
    this.savepoints = savepoints;
  }

  @Override
  public void shareWorkThrough(Memo memo) {
    this.memo = Optional.of(memo);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    List<List<Example>> trainExamples = Dataset.read(train);
    List<List<Example>> devExamples = Dataset.read(dev);
    Checkpoint whole =
        new Checkpoint(
            Files.isDirectory(Path.of(model))
                ? Path.of(model)
                : Hub.fromEnvironment().snapshot(model, progress));
    Checkpoint checkpoint = recipe.layers == 0 ? whole : whole.cutTo(recipe.layers);
    compute.announce(progress);
    try (Tokenizer tokenizer = checkpoint.tokenizer(recipe.maxLength, recipe.pooling)) {
      Dataset trainSet = Dataset.of(trainExamples, tokenizer);
      Dataset devSet = Dataset.of(devExamples, tokenizer);
      List<Tokens> corpus =
          Stream.concat(trainSet.texts().stream(), devSet.texts().stream()).toList();
      try (Learner learner = new Learner(checkpoint, recipe.settings(), corpus, compute);
          Resumption resumption =
              new Resumption(
                  Objects.requireNonNull(savepoints),
                  fingerprint(checkpoint),
                  saveEvery,
                  progress)) {
        memo.ifPresent(learner.classifier()::shareWorkThrough);
        Training training = new Training(recipe, learner, trainSet, devSet, progress);
        Json.write(
            out.resolve("training.json"),
            training.run(resumption, out.resolve("model"), tokenizer.maxLength()));
      }
    }
  }

  /** Names all that decides the course of this training. */
  private String fingerprint(Checkpoint checkpoint) throws IOException {
    List<String> parts = new ArrayList<>(List.of(checkpoint.digest(), compute.toString()));
    CommandSpec.forAnnotatedObject(recipe)
        .options()
        .forEach(option -> parts.add(String.valueOf(option.<Object>getValue())));
    for (List<Path> files : List.of(train, dev)) {
      parts.add(Integer.toString(files.size()));
      for (Path file : files) {
        parts.add(Sha256.of(file));
      }
    }
    return Sha256.of(parts.toString());
  }
}
