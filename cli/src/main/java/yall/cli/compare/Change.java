package yall.cli.compare;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One named value that is not the same in two runs. Null means that a run has none. */
public record Change(String name, @Nullable String before, @Nullable String after) {

  /** In the order of their names. */
  static List<Change> between(Map<String, String> before, Map<String, String> after) {
    Set<String> names = new TreeSet<>(before.keySet());
    names.addAll(after.keySet());
    return names.stream()
        .filter(name -> !Objects.equals(before.get(name), after.get(name)))
        .map(name -> new Change(name, before.get(name), after.get(name)))
        .toList();
  }

  static String join(List<Change> changes) {
    return changes.stream().map(Change::toString).collect(joining(", "));
  }

  @Override
  public String toString() {
    return name + " " + shown(brief(before, after)) + " → " + shown(brief(after, before));
  }

  /** A value of many lines, such as a report's experiment, is cut to the first that changed. */
  private static @Nullable String brief(@Nullable String value, @Nullable String other) {
    if (value == null || !value.contains("\n")) {
      return value;
    }
    List<String> known = other == null ? List.of() : other.lines().toList();
    return value.lines().filter(line -> !known.contains(line)).findFirst().orElse("…").strip();
  }

  /** Digests and commits are cut to the length that git shows. */
  public static String shown(@Nullable String value) {
    return value == null ? "(none)" : value.replaceAll("\\b([0-9a-f]{12})[0-9a-f]{28,}\\b", "$1");
  }
}
