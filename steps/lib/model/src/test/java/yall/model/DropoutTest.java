package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class DropoutTest {

  @Test
  void masksDropTheRateKeepTheMeanAndAreIndependent() throws IOException {
    try (Operators operators = new Operators(Compute.of(Fixtures.DEVICE, Precision.FP32))) {
      NDArray ones = operators.zeros(new Shape(1000, 768)).add(1);
      Dropout dropout = new Dropout(0.1, 1, Type.FLOAT, operators);
      UnaryOperator<NDArray> step = dropout.at(1);
      NDArray first = step.apply(ones);

      assertThat(shareOfZeros(first)).isCloseTo(0.1, within(0.002));
      assertThat(first.mean().getFloat()).isCloseTo(1, within(0.002f));
      assertThat(shareOfZeros(first.add(step.apply(ones)))).isCloseTo(0.01, within(0.001));
      assertThat(shareOfZeros(first.add(dropout.at(2).apply(ones)))).isCloseTo(0.01, within(0.001));
    }
  }

  @Test
  void aStepsMasksDoNotDependOnWhatCameBefore() throws IOException {
    try (Operators operators = new Operators(Compute.of(Fixtures.DEVICE, Precision.FP32))) {
      NDArray ones = operators.zeros(new Shape(1000, 768)).add(1);
      Dropout used = new Dropout(0.1, 1, Type.FLOAT, operators);
      assertThat(used.at(1).apply(operators.zeros(new Shape(10_000_000))).size())
          .isEqualTo(10_000_000);

      Dropout fresh = new Dropout(0.1, 1, Type.FLOAT, operators);
      assertThat(used.at(2).apply(ones).contentEquals(fresh.at(2).apply(ones))).isTrue();
    }
  }

  private static double shareOfZeros(NDArray x) {
    return (double) x.eq(0).sum().getLong() / x.size();
  }
}
