package yall.model;

import ai.djl.ndarray.NDArray;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of the model's tensors.
 *
 * @param name as Transformers names it
 * @param working what the network computes with, in bf16 or fp32
 * @param master what the optimizer updates, in fp32; null if the weight is not trained. Where the
 *     working copy is fp32 too, the two share their memory.
 */
record Weight(String name, NDArray working, @Nullable NDArray master) {

  /** The master copy of a weight that is trained. */
  NDArray trained() {
    return Objects.requireNonNull(master);
  }

  /** Biases and LayerNorm's scales are the vectors, and are not decayed. */
  boolean decays() {
    return working.getShape().dimension() > 1;
  }
}
