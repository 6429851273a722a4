package yall.report;

import java.util.List;
import java.util.Optional;

/** One figure, measured once for each seed. */
record Sample(List<Double> values) {

  double mean() {
    return values.stream().mapToDouble(value -> value).sum() / values.size();
  }

  /** The sample standard deviation, which one value does not have. */
  Optional<Double> spread() {
    double mean = mean();
    double squares = values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum();
    return values.size() > 1
        ? Optional.of(Math.sqrt(squares / (values.size() - 1)))
        : Optional.empty();
  }
}
