package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDManager;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The tensor operations that DJL lacks, on one device. Closing it frees every tensor made with it.
 *
 * <p>Asking DJL for the type of a bf16 tensor aborts the JVM, and many of its methods ask: {@code
 * softmax}, {@code toType}, {@code toString} and all arithmetic with a number among them.
 */
final class Operators implements AutoCloseable {
  private final PtNDManager device;
  private final NDManager host;
  private final Script script;
  private final NDArray onDevice;

  Operators(Compute compute) throws IOException {
    device = Torch.open(compute);
    host = device.newSubManager(ai.djl.Device.cpu());
    script = new Script(device);
    onDevice = device.zeros(new Shape(1));
  }

  /** A host tensor over {@code bytes}, without a copy. */
  NDArray wrap(ByteBuffer bytes, Shape shape, DataType type) {
    return host.create(bytes, shape, type);
  }

  NDArray upload(long[] values) {
    return copy(host.create(values), Type.LONG);
  }

  NDArray upload(float[] values, Type type) {
    return copy(host.create(values), type);
  }

  NDArray zeros(Shape shape) {
    return device.zeros(shape);
  }

  /** A copy on the device, in memory of its own and outside autograd. */
  NDArray copy(NDArray x, Type type) {
    return script.call("copy", x, host.create(type.number), onDevice).head();
  }

  /** Unlike DJL's {@code toType}, this is differentiable. */
  NDArray cast(NDArray x, Type type) {
    return script.call("cast", x, host.create(type.number)).head();
  }

  /** The same bits, read as another type. */
  NDArray reinterpret(NDArray x, Type type) {
    return script.call("reinterpret", x, host.create(type.number)).head();
  }

  /** Overwrites {@code x}, which keeps its type and device. */
  void assign(NDArray x, NDArray value) {
    script.call("assign", x, value).close();
  }

  NDArray rows(NDArray x, NDArray index) {
    return script.call("rows", x, index).head();
  }

  /** Cuts {@code x} into runs of rows. */
  List<NDArray> split(NDArray x, long[] sizes) {
    return script.call("split", x, host.create(sizes));
  }

  NDArray join(List<NDArray> parts) {
    return script.call("join", parts).head();
  }

  /** softmax(query keyᵀ / √width + mask), for a batch of matrices. */
  NDArray attentionWeights(NDArray query, NDArray key, NDArray mask) {
    return script.call("attention_weights", query, key, mask).head();
  }

  /** {@code x} times the stretch of {@code noise} that starts at {@code offset}. */
  NDArray timesWindow(NDArray x, NDArray noise, long offset) {
    return script.call("times_window", x, noise, host.create(offset)).head();
  }

  NDArray crossEntropy(NDArray logits, NDArray labels) {
    return script.call("cross_entropy", logits, labels).head();
  }

  List<NDArray> gradients(NDArray loss, List<NDArray> weights) {
    return script.call("gradients", loss, weights);
  }

  /** The Euclidean norm of all the tensors together. */
  float norm(List<NDArray> tensors) {
    return script.call("norm", tensors).head().getFloat();
  }

  /**
   * One fused AdamW update of {@code masters}, copied to {@code workings} where those are bf16.
   *
   * @param divisor what each gradient is divided by first
   * @param settings the learning rate, beta 1, beta 2, weight decay and epsilon
   */
  void adamw(
      List<NDArray> masters,
      List<NDArray> workings,
      List<NDArray> gradients,
      List<NDArray> means,
      List<NDArray> variances,
      long step,
      float divisor,
      double... settings) {
    script.call(
        "adamw",
        masters,
        workings,
        gradients,
        means,
        variances,
        device.create((float) step),
        device.create(divisor),
        host.create(settings));
  }

  @Override
  public void close() {
    device.close();
  }
}
