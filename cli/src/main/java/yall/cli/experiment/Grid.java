package yall.cli.experiment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The options of {@code finetune}, each with the values to try. The model is among them; the seed
 * is not. If any has several values, the experiment is a sweep.
 */
public record Grid(Map<String, List<String>> values) {
  static final String MODEL = "model";

  /** Each a folder, or a name on the hub. */
  public List<String> models() {
    return Objects.requireNonNull(values.get(MODEL));
  }

  /** The options that have several values, by name. */
  public List<String> swept() {
    return values.entrySet().stream()
        .filter(option -> option.getValue().size() > 1)
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  /**
   * Every combination of values. Options go by name and the last changes fastest, so the order of
   * keys in the file decides nothing.
   */
  public List<Map<String, String>> recipes() {
    List<Map<String, String>> recipes = List.of(Map.of());
    for (Map.Entry<String, List<String>> option : new TreeMap<>(values).entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> recipe : recipes) {
        for (String value : option.getValue()) {
          Map<String, String> next = new TreeMap<>(recipe);
          next.put(option.getKey(), value);
          longer.add(next);
        }
      }
      recipes = longer;
    }
    return recipes;
  }

  /** The number of recipes, without listing them. */
  double size() {
    return values.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
  }

  /** What sets each recipe apart, as the report's {@code recipe} option; empty if none is swept. */
  String description() {
    return recipes().stream()
        .map(r -> swept().stream().map(key -> key + "=" + r.get(key)).collect(joining(" ")))
        .collect(joining(","));
  }
}
