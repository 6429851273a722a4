package yall.report.chart;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A linear scale that begins and ends at round numbers. */
final class Axis {
  private static final int MOST_STEPS = 5;

  private final List<BigDecimal> ticks;
  private final double from;
  private final double to;

  /**
   * Spans the values between two places in the picture.
   *
   * @param finest the power of ten that ticks are at least apart
   */
  Axis(DoubleStream values, int finest, double from, double to) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    BigDecimal step = step(range.getMax() - range.getMin(), finest);
    long first = (long) Math.floor(range.getMin() / step.doubleValue());
    long last = (long) Math.ceil(range.getMax() / step.doubleValue());
    this.ticks =
        LongStream.rangeClosed(first == last ? first - 1 : first, last)
            .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)))
            .toList();
    this.from = from;
    this.to = to;
  }

  List<BigDecimal> ticks() {
    return ticks;
  }

  double place(double value) {
    double least = ticks.get(0).doubleValue();
    double most = ticks.get(ticks.size() - 1).doubleValue();
    return from + (to - from) * (value - least) / (most - least);
  }

  /** On a horizontal axis, draws an upright line at each tick. */
  void rule(Svg svg, double top, double bottom) {
    for (BigDecimal tick : ticks) {
      svg.gridLine(place(tick.doubleValue()), top, place(tick.doubleValue()), bottom);
    }
  }

  /** On a horizontal axis, writes each tick's number. */
  void number(Svg svg, double y) {
    ticks.forEach(tick -> svg.label(place(tick.doubleValue()), y, tick.toPlainString(), "middle"));
  }

  private static BigDecimal step(double span, int finest) {
    for (int power = finest; ; power++) {
      for (int digit : List.of(1, 2, 5)) {
        BigDecimal step = BigDecimal.valueOf(digit, -power);
        if (span <= MOST_STEPS * step.doubleValue()) {
          return step;
        }
      }
    }
  }
}
