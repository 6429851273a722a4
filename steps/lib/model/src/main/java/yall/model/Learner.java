package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import yall.corpus.Plurality;
import yall.step.UsageException;

/** A classifier in training: it takes one optimizer step at a time, and saves itself. */
public final class Learner implements AutoCloseable {
  private final Checkpoint start;
  private final Settings settings;
  private final Classifier classifier;
  private final Dropout dropout;
  private final AdamW optimizer;
  private final List<Weight> trained;
  private List<NDArray> marked = List.of();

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

  /** It can learn from and classify only texts made of the tokens that {@code corpus} has. */
  public Learner(Checkpoint start, Settings settings, List<Tokens> corpus, Compute compute)
      throws IOException {
    if (settings.freeze() > start.config().layers()) {
      throw new UsageException(
          "freeze is %d, but the model has only %d layers."
              .formatted(settings.freeze(), start.config().layers()));
    }
    this.start = start;
    this.settings = settings;
    BitSet words = new BitSet();
    corpus.forEach(text -> Arrays.stream(text.ids).forEach(words::set));
    classifier =
        new Classifier(
            start, compute, settings.pooling(), settings.freeze(), true, words, settings.seed());
    dropout =
        new Dropout(settings.dropout(), settings.seed(), classifier.type, classifier.operators);
    trained = classifier.weights.trained();
    optimizer = new AdamW(trained, settings.weightDecay(), settings.clip(), classifier.operators);
  }

  /** The model as it stands. */
  public Classifier classifier() {
    return classifier;
  }

  /**
   * Prepares for tables that will be read more than once without dropout, by doing the frozen
   * layers' work on them now. Tells {@code done} now and then how many tokens have been read.
   */
  public void expectAgain(List<List<Tokens>> tables, LongConsumer done) {
    if (settings.freeze() > 0) {
      classifier.remember(tables, done);
    }
  }

  /** Takes step number {@code step}, counted from 1. That number alone decides its dropout. */
  public Update step(long step, List<Tokens> texts, List<Plurality> labels, double learningRate) {
    return Torch.scoped(
        () -> {
          NDArray loss = Torch.keepOnly(() -> Torch.recording(() -> loss(step, texts, labels)));
          float norm = optimizer.minimize(loss, learningRate, step);
          return new Update(loss.getFloat(), norm);
        });
  }

  /** Remembers the weights as they are now, in place of those marked before. */
  public void mark() {
    marked.forEach(NDArray::close);
    marked =
        trained.stream()
            .map(weight -> classifier.operators.copy(weight.trained(), Type.FLOAT))
            .toList();
  }

  /** Goes back to the weights that were last marked. */
  public void returnToMark() {
    for (int i = 0; i < marked.size(); i++) {
      classifier.operators.assign(trained.get(i).trained(), marked.get(i));
    }
    refreshWorkingCopies();
  }

  /** Writes all that training has changed, and the caller's {@code notes}, to one file. */
  public void saveState(Path file, String notes) throws IOException {
    SortedMap<String, NDArray> state = state();
    SortedMap<String, Shape> shapes = new TreeMap<>();
    state.forEach((name, tensor) -> shapes.put(name, tensor.getShape()));
    Safetensors.write(file, shapes, name -> Objects.requireNonNull(state.get(name)), notes);
  }

  /**
   * Becomes the learner that wrote {@code file}, which had the same settings, and returns its
   * notes.
   */
  public String restoreState(Path file) throws IOException {
    Safetensors saved = new Safetensors(file);
    if (saved.has("marked.0")) {
      mark();
    }
    Operators operators = classifier.operators;
    state()
        .forEach(
            (name, tensor) -> {
              try (NDArray value = saved.read(name, tensor.getShape(), operators)) {
                operators.assign(tensor, value);
              }
            });
    refreshWorkingCopies();
    return saved.notes();
  }

  /**
   * Writes a Hugging Face folder whose tokenizer is set to {@code maxLength}, and whose logits are
   * this model's divided by {@code temperature}.
   */
  public void save(Path folder, int maxLength, double temperature) throws IOException {
    start.writeDescription(folder, settings.pooling(), settings.freeze(), maxLength);
    classifier.weights.save(
        folder.resolve(Checkpoint.WEIGHTS), classifier.head.outputName, (float) temperature);
  }

  private SortedMap<String, NDArray> state() {
    SortedMap<String, NDArray> state = new TreeMap<>();
    Map.of(
            "weight",
            trained.stream().map(Weight::trained).toList(),
            "moment",
            optimizer.moments(),
            "marked",
            marked)
        .forEach(
            (kind, tensors) -> {
              for (int i = 0; i < tensors.size(); i++) {
                state.put(kind + "." + i, tensors.get(i));
              }
            });
    return state;
  }

  private void refreshWorkingCopies() {
    trained.forEach(weight -> classifier.operators.assign(weight.working(), weight.trained()));
  }

  private NDArray loss(long step, List<Tokens> texts, List<Plurality> labels) {
    Operators operators = classifier.operators;
    return operators.crossEntropy(
        classifier.logits(texts, dropout.at(step)),
        operators.upload(labels.stream().mapToLong(Plurality::index).toArray()));
  }

  @Override
  public void close() {
    classifier.close();
  }
}
