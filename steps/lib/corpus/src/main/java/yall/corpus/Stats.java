package yall.corpus;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What became of a step's input, as saved in {@code stats.json}. Each of the {@code records} is
 * either {@code kept} or {@code dropped} for one reason.
 *
 * @param labels the kept examples by label
 * @param forms the kept examples by form
 */
public record Stats(
    long records,
    long kept,
    Map<String, Long> dropped,
    Map<String, Long> labels,
    Map<String, Long> forms) {

  public static final String FILE = "stats.json";

  /** One line for the person watching; {@code unit} is what the records are, such as "posts". */
  public String summary(String unit) {
    String kinds =
        labels.entrySet().stream()
            .map(label -> String.format(Locale.ROOT, "%,d %s", label.getValue(), label.getKey()))
            .collect(Collectors.joining(", "));
    return String.format(Locale.ROOT, "kept %,d of %,d %s (%s)", kept, records, unit, kinds);
  }
}
