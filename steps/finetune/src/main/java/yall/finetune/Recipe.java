package yall.finetune;

import java.util.Locale;
import picocli.CommandLine.Option;
import yall.model.Learner;
import yall.model.Pooling;
import yall.step.UsageException;

/** The options that decide what is learned. */
final class Recipe {
  private static final int MAX_EPOCHS = 10_000;
  private static final int MAX_BATCH = 4096;
  private static final int MIN_LENGTH = 8;

  /** Which weights become the model. */
  enum Keep {
    BEST,
    LAST;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--epochs",
      defaultValue = "2",
      paramLabel = "N",
      description = "Passes over the training set.")
  int epochs;

  @Option(
      names = "--batch",
      defaultValue = "24",
      paramLabel = "N",
      description = "Examples in each step.")
  int batch;

  @Option(
      names = "--learning-rate",
      defaultValue = "3e-5",
      paramLabel = "X",
      description = "AdamW's peak rate.")
  double learningRate;

  @Option(
      names = "--schedule",
      defaultValue = "linear",
      description = "linear warms up and then decays; constant, as in the paper, does neither.")
  Schedule schedule;

  @Option(
      names = "--warmup",
      defaultValue = "0.1",
      paramLabel = "X",
      description = "The share of the steps over which a linear schedule rises.")
  double warmup;

  @Option(
      names = "--weight-decay",
      defaultValue = "0.01",
      paramLabel = "X",
      description = "AdamW's decay, on all weights but biases and LayerNorm's.")
  double weightDecay;

  @Option(
      names = "--clip",
      defaultValue = "1",
      paramLabel = "X",
      description = "The largest norm of the gradients; 0 for no limit.")
  double clip;

  @Option(
      names = "--dropout",
      defaultValue = "0.1",
      paramLabel = "X",
      description = "The rate of every dropout.")
  double dropout;

  @Option(
      names = "--layers",
      defaultValue = "0",
      paramLabel = "N",
      description = "Keep only this many of the model's lower layers; 0 keeps all.")
  int layers;

  @Option(
      names = "--freeze",
      defaultValue = "0",
      paramLabel = "LAYERS",
      description = "Leave the embeddings and this many lower layers as they are; 0 trains all.")
  int freeze;

  @Option(
      names = "--pooling",
      defaultValue = "target",
      description =
          "Classify from the target \"you\"; from it with a mask token after it (cloze); or from cls, the first token.")
  Pooling pooling;

  @Option(
      names = "--max-length",
      defaultValue = "256",
      paramLabel = "TOKENS",
      description = "A longer text is cut around its target.")
  int maxLength;

  @Option(
      names = "--checks",
      defaultValue = "2",
      paramLabel = "N",
      description = "Scorings on dev in each epoch.")
  int checks;

  @Option(
      names = "--keep",
      defaultValue = "best",
      description = "Keep the weights that do best on dev, or the last.")
  Keep keep;

  @Option(
      names = "--seed",
      defaultValue = "1",
      paramLabel = "N",
      description = "Decides the head's first weights, the order of the data and dropout.")
  long seed;

  void check() {
    require(epochs >= 1 && epochs <= MAX_EPOCHS, "epochs", "from 1 to " + MAX_EPOCHS, epochs);
    require(batch >= 1 && batch <= MAX_BATCH, "batch", "from 1 to " + MAX_BATCH, batch);
    require(learningRate > 0 && learningRate < 1, "learning-rate", "between 0 and 1", learningRate);
    require(warmup >= 0 && warmup <= 1, "warmup", "a share from 0 to 1", warmup);
    require(
        weightDecay >= 0 && Double.isFinite(weightDecay), "weight-decay", "0 or more", weightDecay);
    require(clip >= 0 && Double.isFinite(clip), "clip", "0 or more", clip);
    require(dropout >= 0 && dropout < 1, "dropout", "at least 0 and below 1", dropout);
    require(layers >= 0, "layers", "0 or more", layers);
    require(layers == 0 || freeze <= layers, "freeze", "at most layers", freeze);
    require(freeze >= 0, "freeze", "0 or more", freeze);
    require(maxLength >= MIN_LENGTH, "max-length", "at least " + MIN_LENGTH, maxLength);
    require(checks >= 1, "checks", "at least 1", checks);
  }

  Learner.Settings settings() {
    return new Learner.Settings(pooling, freeze, dropout, weightDecay, clip, seed);
  }

  private static void require(boolean holds, String option, String range, Number value) {
    if (!holds) {
      throw new UsageException(option + " must be " + range + ", not " + value + ".");
    }
  }
}
