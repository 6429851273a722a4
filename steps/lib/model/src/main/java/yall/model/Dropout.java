package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * Dropout whose masks are windows, at random offsets, on one long run of noise drawn in advance.
 *
 * <p>Within a mask each element is dropped independently, as usual. But a mask costs nothing to
 * draw or to keep for the backward pass, and a step's masks depend only on the seed and the step's
 * number, on any device.
 */
final class Dropout {
  static final UnaryOperator<NDArray> OFF = x -> x;

  /** A prime, so that the noise never repeats from one row of a tensor to another. */
  private static final int PERIOD = 4_194_301;

  private final Operators operators;
  private final long seed;
  private final double rate;
  private NDArray noise;

  Dropout(double rate, long seed, Type type, Operators operators) {
    this.operators = operators;
    this.seed = seed;
    this.rate = rate;
    SplittableRandom random = new SplittableRandom(seed);
    float[] values = new float[PERIOD];
    for (int i = 0; i < PERIOD; i++) {
      values[i] = random.nextDouble() < rate ? 0 : (float) (1 / (1 - rate));
    }
    noise = Torch.keepOnly(() -> operators.upload(values, type));
  }

  /** The dropout of one training step. */
  UnaryOperator<NDArray> at(long step) {
    if (rate == 0) {
      return OFF;
    }
    SplittableRandom offsets = new SplittableRandom(seed * PERIOD + step).split();
    return x -> {
      int offset = offsets.nextInt(PERIOD);
      return operators.timesWindow(x, noiseOfAtLeast(offset + x.size()), offset);
    };
  }

  private NDArray noiseOfAtLeast(long length) {
    if (noise.size() < length) {
      NDArray shorter = noise;
      noise = shorter.tile(length / shorter.size() + 1);
      NDScope.unregister(noise);
      shorter.close();
    }
    return noise;
  }
}
