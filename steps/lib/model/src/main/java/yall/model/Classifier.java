package yall.model;

import ai.djl.ndarray.NDArray;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import yall.step.InputException;
import yall.step.Memo;
import yall.step.UsageException;

/** An encoder and its head, on a device. Use it on the thread that made it. */
public final class Classifier implements AutoCloseable {
  /** Enough rows for efficient matrix products, and few enough for them to stay in cache. */
  private static final int TOKENS_AT_ONCE = 1024;

  final Operators operators;
  final Weights weights;
  final Type type;
  final Head head;
  private final Config config;
  private final Pooling pooling;
  private final Encoder encoder;
  private final FrozenWork frozenWork;
  private final SharedWork sharedWork;
  private final Cores cores;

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
    return new Classifier(
        checkpoint, compute, pooling, checkpoint.frozenLayers(), false, new BitSet(), 0);
  }

  /** In {@code training}, the head and the layers from {@code frozen} up can be trained. */
  Classifier(
      Checkpoint checkpoint,
      Compute compute,
      Pooling pooling,
      int frozen,
      boolean training,
      BitSet words,
      long seed)
      throws IOException {
    this.pooling = pooling;
    config = checkpoint.config();
    type = Type.of(compute.precision());
    operators = new Operators(compute);
    try {
      weights = new Weights(checkpoint, operators);
      encoder = new Encoder(config, weights, frozen, training, words, type, operators);
      head =
          new Head(checkpoint, pooling, weights.part("", Type.FLOAT, training), new Random(seed));
    } catch (RuntimeException e) {
      operators.close();
      throw e;
    }
    frozenWork = new FrozenWork(config, type, operators);
    sharedWork = new SharedWork(checkpoint, encoder, frozen, compute, operators);
    cores = new Cores(compute);
  }

  /** From now on, takes the frozen layers' work from {@code memo}, or leaves it there. */
  public void shareWorkThrough(Memo memo) {
    sharedWork.use(memo);
  }

  /** Scores each text, and tells {@code done} now and then how many tokens have been read. */
  public List<Logits> classify(List<Tokens> texts, LongConsumer done) {
    IdentityHashMap<Tokens, Logits> scored = new IdentityHashMap<>();
    inBatches(
        List.of(texts),
        targets -> {
          Batch batch = pack(targets);
          NDArray lower = frozenWork.find(batch).orElseGet(() -> sharedWork.lower(batch));
          return upper(lower, batch, Dropout.OFF).toFloatArray();
        },
        (batch, scores) -> {
          for (int i = 0; i < batch.size(); i++) {
            if (!Float.isFinite(scores[2 * i] + scores[2 * i + 1])) {
              throw new InputException(
                  "The model's scores are not numbers: its weights are damaged, or its training diverged.");
            }
            scored.put(batch.get(i), new Logits(scores[2 * i], scores[2 * i + 1]));
          }
        },
        done);
    return texts.stream().map(text -> Objects.requireNonNull(scored.get(text))).toList();
  }

  /** Runs the frozen layers on these tables once and for all, if there is room for the result. */
  void remember(List<List<Tokens>> tables, LongConsumer done) {
    if (frozenWork.reserve(tables.stream().mapToLong(Tokens::count).sum())) {
      inBatches(
          tables,
          targets -> {
            Batch batch = pack(targets);
            return frozenWork.divide(batch, sharedWork.lower(batch));
          },
          (batch, shares) -> frozenWork.keep(shares),
          done);
    }
  }

  NDArray logits(List<Tokens> texts, UnaryOperator<NDArray> dropout) {
    Batch batch = pack(texts);
    // With dropout, even frozen layers give something else each time.
    Optional<NDArray> known =
        dropout.equals(Dropout.OFF) ? frozenWork.find(batch) : Optional.empty();
    return upper(known.orElseGet(() -> encoder.lower(batch, dropout)), batch, dropout);
  }

  private NDArray upper(NDArray lower, Batch batch, UnaryOperator<NDArray> dropout) {
    return head.logits(operators.cast(encoder.upper(lower, batch, dropout), Type.FLOAT), dropout);
  }

  private Batch pack(List<Tokens> texts) {
    return new Batch(texts, pooling, config, type, operators);
  }

  /** Texts of similar length, together. */
  private static List<List<Tokens>> batches(List<Tokens> texts) {
    List<Tokens> sorted =
        texts.stream().sorted(Comparator.comparingInt(text -> -text.length())).toList();
    List<List<Tokens>> batches = new ArrayList<>();
    for (int start = 0, end; start < sorted.size(); start = end) {
      end =
          Math.min(sorted.size(), start + Math.max(1, TOKENS_AT_ONCE / sorted.get(start).length()));
      batches.add(sorted.subList(start, end));
    }
    return batches;
  }

  /**
   * Does {@code work} on batches side by side. No batch spans two tables, so a table has the same
   * batches whatever it is trained with, and their work can be shared.
   */
  private <R> void inBatches(
      List<List<Tokens>> tables,
      Function<List<Tokens>, R> work,
      BiConsumer<List<Tokens>, R> finished,
      LongConsumer done) {
    List<List<Tokens>> batches = tables.stream().flatMap(texts -> batches(texts).stream()).toList();
    AtomicLong read = new AtomicLong();
    cores.run(
        batches,
        batch -> Torch.scoped(() -> work.apply(batch)),
        (batch, result) -> {
          finished.accept(batch, result);
          done.accept(read.addAndGet(Tokens.count(batch)));
        });
  }

  @Override
  public void close() {
    cores.close();
    operators.close();
  }
}
