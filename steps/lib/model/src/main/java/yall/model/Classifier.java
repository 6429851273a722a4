package yall.model;

import ai.djl.ndarray.NDArray;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import yall.step.InputException;
import yall.step.UsageException;

/** An encoder and its head, on a device. Use it on the thread that made it. */
public final class Classifier implements AutoCloseable {
  /** Enough rows for efficient matrix products, and few enough for them to stay in cache. */
  private static final int TOKENS_AT_ONCE = 2048;

  final Operators operators;
  final Weights weights;
  final Type type;
  final Head head;
  private final Config config;
  private final Pooling pooling;
  private final Encoder encoder;

  /** Loads libtorch ahead of its first use. Any thread may call it. */
  public static void loadLibrary() {
    Torch.version();
  }

  /** Loads a model that was trained on singular and plural. */
  public static Classifier load(Checkpoint checkpoint, Compute compute) throws IOException {
    Pooling pooling =
        checkpoint
            .pooling()
            .orElseThrow(
                () ->
                    new UsageException(
                        checkpoint.folder()
                            + " is not a classifier with the labels singular and plural."
                            + " Train it first, with yall finetune."));
    return new Classifier(checkpoint, compute, pooling, Integer.MAX_VALUE, 0);
  }

  /** Weights of the layers from {@code frozen} up can be trained; the head comes after the last. */
  Classifier(Checkpoint checkpoint, Compute compute, Pooling pooling, int frozen, long seed)
      throws IOException {
    this.pooling = pooling;
    config = checkpoint.config();
    type = Type.of(compute.precision());
    operators = new Operators(compute);
    try {
      weights = new Weights(checkpoint, operators);
      encoder = new Encoder(config, weights, frozen, type, operators);
      head =
          new Head(
              checkpoint,
              pooling,
              weights.part("", Type.FLOAT, frozen <= config.layers()),
              new Random(seed));
    } catch (RuntimeException e) {
      operators.close();
      throw e;
    }
  }

  /** Scores each text, and tells {@code done} now and then how many have been scored. */
  public List<Logits> classify(List<Tokens> texts, IntConsumer done) {
    List<Integer> order =
        IntStream.range(0, texts.size())
            .boxed()
            .sorted(Comparator.comparingInt(i -> -texts.get(i).length()))
            .toList();
    Logits[] logits = new Logits[texts.size()];
    for (int start = 0, end; start < order.size(); start = end) {
      end =
          Math.min(
              order.size(),
              start + Math.max(1, TOKENS_AT_ONCE / texts.get(order.get(start)).length()));
      List<Tokens> batch = order.subList(start, end).stream().map(texts::get).toList();
      float[] scores = Torch.scoped(() -> logits(batch, Dropout.OFF).toFloatArray());
      for (int i = 0; i < batch.size(); i++) {
        if (!Float.isFinite(scores[2 * i] + scores[2 * i + 1])) {
          throw new InputException(
              "The model's scores are not numbers: its weights are damaged, or its training diverged.");
        }
        logits[order.get(start + i)] = new Logits(scores[2 * i], scores[2 * i + 1]);
      }
      done.accept(end);
    }
    return List.of(logits);
  }

  NDArray logits(List<Tokens> texts, UnaryOperator<NDArray> dropout) {
    NDArray vectors = encoder.encode(new Batch(texts, pooling, config, type, operators), dropout);
    return head.logits(operators.cast(vectors, Type.FLOAT), dropout);
  }

  @Override
  public void close() {
    operators.close();
  }
}
