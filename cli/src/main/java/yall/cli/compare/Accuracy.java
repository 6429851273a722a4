package yall.cli.compare;

import java.util.Locale;
import java.util.Optional;
import yall.runner.record.Journal;

/** The figure that a task is judged by: test accuracy for a score, dev accuracy for a model. */
record Accuracy(String metric, double value) {

  static Optional<Accuracy> of(Journal journal) {
    return journal.metrics().stream()
        .filter(metric -> metric.name().matches("accuracy|best_dev_accuracy"))
        .findFirst()
        .map(metric -> new Accuracy(metric.name(), metric.value()));
  }

  double pointsFrom(Accuracy other) {
    // Rounded, so that 0.81 and 0.80 are one point apart and no more.
    return Math.round(1e8 * Math.abs(value - other.value)) / 1e6;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.2f%%", 100 * value);
  }
}
