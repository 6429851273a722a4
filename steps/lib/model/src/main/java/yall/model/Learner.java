package yall.model;

import ai.djl.ndarray.NDArray;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import yall.corpus.Plurality;
import yall.step.UsageException;

/** A classifier in training: it takes one optimizer step at a time, and saves itself. */
public final class Learner implements AutoCloseable {
  private final Checkpoint start;
  private final Settings settings;
  private final Classifier classifier;
  private final Dropout dropout;
  private final AdamW optimizer;
  private long steps;

  /**
   * What stays the same from step to step.
   *
   * @param freeze how many lower layers, with the embeddings, are not trained
   * @param clip the largest norm of the gradients, or 0 for no limit
   */
  public record Settings(
      Pooling pooling, int freeze, double dropout, double weightDecay, double clip, long seed) {}

  /** The mean loss of a batch before the step, and the norm of its gradients before clipping. */
  public record Update(float loss, float gradientNorm) {}

  public Learner(Checkpoint start, Settings settings, Compute compute) throws IOException {
    if (settings.freeze() > start.config().layers()) {
      throw new UsageException(
          "freeze is %d, but the model has only %d layers."
              .formatted(settings.freeze(), start.config().layers()));
    }
    this.start = start;
    this.settings = settings;
    classifier =
        new Classifier(start, compute, settings.pooling(), settings.freeze(), settings.seed());
    dropout =
        new Dropout(settings.dropout(), settings.seed(), classifier.type, classifier.operators);
    optimizer =
        new AdamW(
            classifier.weights.trained(),
            settings.weightDecay(),
            settings.clip(),
            classifier.operators);
  }

  /** The model as it stands. */
  public Classifier classifier() {
    return classifier;
  }

  public Update step(List<Tokens> texts, List<Plurality> labels, double learningRate) {
    steps++;
    return Torch.scoped(
        () -> {
          NDArray loss = Torch.keepOnly(() -> Torch.recording(() -> loss(texts, labels)));
          float norm = optimizer.minimize(loss, learningRate, steps);
          return new Update(loss.getFloat(), norm);
        });
  }

  /** Writes a Hugging Face folder whose tokenizer is set to {@code maxLength}. */
  public void save(Path folder, int maxLength) throws IOException {
    start.writeDescription(folder, settings.pooling(), maxLength);
    classifier.weights.save(folder.resolve(Checkpoint.WEIGHTS));
  }

  private NDArray loss(List<Tokens> texts, List<Plurality> labels) {
    Operators operators = classifier.operators;
    return operators.crossEntropy(
        classifier.logits(texts, dropout.at(steps)),
        operators.upload(labels.stream().mapToLong(Plurality::ordinal).toArray()));
  }

  @Override
  public void close() {
    classifier.close();
  }
}
