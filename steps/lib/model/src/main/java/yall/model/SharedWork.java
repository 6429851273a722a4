package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import yall.step.Memo;

/**
 * The frozen layers' work, shared between all the models that have those layers: other seeds,
 * recipes and training sets. A text's vectors round differently in other company, so the unit is a
 * whole batch, and a model has the same bytes whether or not it finds anything here.
 */
final class SharedWork {
  private final Checkpoint checkpoint;
  private final Encoder encoder;
  private final int frozen;
  private final Compute compute;
  private final Operators operators;
  private @Nullable Memo memo;

  /** All that decides the vectors, but for the texts. */
  private String network = "";

  SharedWork(
      Checkpoint checkpoint, Encoder encoder, int frozen, Compute compute, Operators operators) {
    this.checkpoint = checkpoint;
    this.encoder = encoder;
    this.frozen = frozen;
    this.compute = compute;
    this.operators = operators;
  }

  void use(Memo memo) {
    // A GPU computes the vectors about as fast as a disk gives them.
    if (frozen > 0 && compute.device() == Device.CPU) {
      Config config = checkpoint.config();
      this.memo = memo;
      network =
          List.of(
                  checkpoint.digest(encoder.lowerWeights),
                  config.heads(),
                  config.firstPosition(),
                  config.epsilon(),
                  compute,
                  compute.threads(),
                  Hardware.name(compute.device()))
              .toString();
    }
  }

  /** What {@link Encoder#lower} gives without dropout. */
  NDArray lower(Batch batch) {
    if (memo == null) {
      return encoder.lower(batch, Dropout.OFF);
    }
    String key = network + batch.texts.stream().map(text -> Arrays.toString(text.ids)).toList();
    Optional<byte[]> known = memo.find(key);
    if (known.isPresent()) {
      return fromBytes(known.get(), Tokens.count(batch.texts));
    }
    NDArray vectors = encoder.lower(batch, Dropout.OFF);
    // DJL has no bf16, so two of those pass through it as one float.
    memo.keep(key, operators.reinterpret(vectors, Type.FLOAT).toByteArray());
    return vectors;
  }

  private NDArray fromBytes(byte[] bytes, long tokens) {
    Type type = Type.of(compute.precision());
    Shape shape = new Shape(tokens, bytes.length / Float.BYTES / tokens);
    NDArray floats =
        operators.wrap(
            ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()), shape, DataType.FLOAT32);
    return operators.copy(operators.reinterpret(floats, type), type);
  }
}
