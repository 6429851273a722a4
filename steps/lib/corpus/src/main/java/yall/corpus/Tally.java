package yall.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import yall.step.Json;

/** Counts what a step keeps, and what it drops for each reason {@code R}. */
public final class Tally<R extends Enum<R>> {
  private final R[] reasons;
  private final long[] dropped;
  private final Map<String, Long> labels = new HashMap<>();
  private final Map<String, Long> forms = new HashMap<>();

  /** Every reason and label is reported, with a count of 0 if it never came up. */
  public Tally(Class<R> reasons) {
    this.reasons = reasons.getEnumConstants();
    dropped = new long[this.reasons.length];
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

  @SuppressWarnings("EnumOrdinal") // as in an EnumMap, but without a boxed count for each record
  public void drop(R reason, long count) {
    dropped[reason.ordinal()] += count;
  }

  public void addAll(Tally<R> other) {
    Arrays.setAll(dropped, i -> dropped[i] + other.dropped[i]);
    other.labels.forEach((label, count) -> labels.merge(label, count, Long::sum));
    other.forms.forEach((form, count) -> forms.merge(form, count, Long::sum));
  }

  /** Writes {@code stats.json} into the folder, and returns what it holds. */
  public Stats write(Path folder) throws IOException {
    Map<String, Long> byName = new TreeMap<>();
    for (int i = 0; i < reasons.length; i++) {
      byName.put(reasons[i].name().toLowerCase(Locale.ROOT), dropped[i]);
    }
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
