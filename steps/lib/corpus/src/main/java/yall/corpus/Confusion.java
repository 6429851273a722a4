package yall.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToLongFunction;

/** How often each true label met each predicted one, and the scores that follow from that. */
public final class Confusion {
  private final long[][] counts = new long[Plurality.values().length][Plurality.values().length];

  private Confusion() {}

  @SuppressWarnings("EnumOrdinal") // the ordinal is the class index
  public static Confusion of(List<Prediction> predictions) {
    Confusion confusion = new Confusion();
    for (Prediction prediction : predictions) {
      confusion.counts[prediction.example().label().ordinal()][prediction.predicted().ordinal()]++;
    }
    return confusion;
  }

  @SuppressWarnings("EnumOrdinal")
  public long count(Plurality truth, Plurality predicted) {
    return counts[truth.ordinal()][predicted.ordinal()];
  }

  public long examples() {
    return sum(truth -> sum(predicted -> count(truth, predicted)));
  }

  /** From 0 to 1; NaN if there are no examples. */
  public double accuracy() {
    return (double) sum(label -> count(label, label)) / examples();
  }

  /** Empty if {@code label} was never predicted. */
  public OptionalDouble precision(Plurality label) {
    return share(count(label, label), sum(truth -> count(truth, label)));
  }

  /** Empty if no example has {@code label}. */
  public OptionalDouble recall(Plurality label) {
    return share(count(label, label), sum(predicted -> count(label, predicted)));
  }

  private static long sum(ToLongFunction<Plurality> term) {
    return Arrays.stream(Plurality.values()).mapToLong(term).sum();
  }

  private static OptionalDouble share(long part, long whole) {
    return whole == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) part / whole);
  }
}
