package yall.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import yall.step.Json;

/** Counts what a step keeps, and what it drops for each reason {@code R}. */
public final class Tally<R extends Enum<R>> {
  private final Map<R, Long> dropped;
  private final Map<String, Long> labels = new TreeMap<>();
  private final Map<String, Long> forms = new TreeMap<>();

  /** Every reason and label is reported, with a count of 0 if it never came up. */
  public Tally(Class<R> reasons) {
    dropped = new EnumMap<>(reasons);
    for (R reason : reasons.getEnumConstants()) {
      dropped.put(reason, 0L);
    }
    for (Plurality label : Plurality.values()) {
      labels.put(label.label(), 0L);
    }
  }

  public void keep(Example example) {
    labels.merge(example.label().label(), 1L, Long::sum);
    forms.merge(example.form(), 1L, Long::sum);
  }

  public void drop(R reason) {
    drop(reason, 1);
  }

  public void drop(R reason, long count) {
    dropped.merge(reason, count, Long::sum);
  }

  public void addAll(Tally<R> other) {
    other.dropped.forEach(this::drop);
    other.labels.forEach((label, count) -> labels.merge(label, count, Long::sum));
    other.forms.forEach((form, count) -> forms.merge(form, count, Long::sum));
  }

  /** Writes {@code stats.json} into the folder, and returns what it holds. */
  public Stats write(Path folder) throws IOException {
    Map<String, Long> byName = new TreeMap<>();
    dropped.forEach((reason, count) -> byName.put(reason.name().toLowerCase(Locale.ROOT), count));
    long kept = sum(labels);
    long records = kept + sum(byName);
    Stats stats = new Stats(records, kept, byName, new TreeMap<>(labels), new TreeMap<>(forms));
    Json.write(folder.resolve(Stats.FILE), stats);
    return stats;
  }

  private static long sum(Map<String, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
