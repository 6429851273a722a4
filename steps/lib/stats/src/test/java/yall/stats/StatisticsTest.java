package yall.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {

  @ParameterizedTest
  @CsvSource({"50, 100, 0.4038, 0.5962", "0, 20, 0, 0.1611", "10, 10, 0.7225, 1"})
  void theIntervalIsWilsons(int hits, int trials, double low, double high) {
    assertThat(Interval.of(hits, trials).low()).isCloseTo(low, within(1e-4));
    assertThat(Interval.of(hits, trials).high()).isCloseTo(high, within(1e-4));
  }

  @Test
  void theIntervalOfAMeanHoldsTheTruthNineteenTimesInTwenty() {
    Random random = new Random(1);
    long held =
        IntStream.range(0, 4000)
            .mapToObj(i -> Interval.ofMean(draw(random, 0.9, 300), draw(random, 0.6, 40)))
            .filter(interval -> interval.low() <= 0.75 && 0.75 <= interval.high())
            .count();

    assertThat(held / 4000.0).isBetween(0.935, 0.965);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1", "0, 6", "5, 5", "12, 3", "3, 12", "1900, 2100", "1000, 1400"})
  void mcNemarsTestIsTheExactBinomialOne(int first, int second) {
    int tosses = first + second;
    BigInteger ways = BigInteger.ONE;
    BigInteger tail = BigInteger.ZERO;
    for (int heads = 0; heads <= Math.min(first, second); heads++) {
      tail = tail.add(ways);
      ways = ways.multiply(BigInteger.valueOf(tosses - heads));
      ways = ways.divide(BigInteger.valueOf(heads + 1L));
    }
    BigDecimal all = new BigDecimal(BigInteger.ONE.shiftLeft(tosses));
    double exact = 2 * new BigDecimal(tail).divide(all, MathContext.DECIMAL64).doubleValue();

    assertThat(new McNemar(first, second).p())
        .isCloseTo(Math.min(1, exact), withinPercentage(1e-6));
  }

  private static Interval draw(Random random, double share, int trials) {
    long hits = random.doubles(trials).filter(toss -> toss < share).count();
    return Interval.of((double) hits, trials);
  }
}
