package yall.cli.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import yall.cli.compare.Verdict.Cause;
import yall.cli.compare.Verdict.Kind;
import yall.cli.compare.Verdict.Outcome;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;

/**
 * Judges a rerun against its original, task by task.
 *
 * <p>A tolerance excuses only what other hardware can explain. With the same hardware, or after an
 * input that is itself different, other bytes are a difference however close the scores are.
 */
public final class Verdicts {
  private static final Set<String> HARDWARE =
      Set.of("device", "hardware", "precision", "threads", "libtorch", "java");

  /** The files of a run's outputs, where they are at hand. */
  @FunctionalInterface
  public interface Outputs {
    Optional<Path> file(Task task, String name) throws IOException;
  }

  /** One of the two runs. */
  public record Side(Snapshot record, Outputs outputs) {}

  private final Side original;
  private final Side rerun;
  private final double tolerance;
  private final Map<String, Verdict> byTask = new LinkedHashMap<>();

  private Verdicts(Side original, Side rerun, double tolerance) {
    this.original = original;
    this.rerun = rerun;
    this.tolerance = tolerance;
  }

  /** One for each task that the original finished. {@code tolerance} is in points of accuracy. */
  public static List<Verdict> of(Side original, Side rerun, double tolerance) throws IOException {
    Verdicts verdicts = new Verdicts(original, rerun, tolerance);
    for (Task task : original.record().run().tasks()) {
      Optional<Journal> before = original.record().done(task);
      if (before.isPresent()) {
        verdicts.byTask.put(task.name(), verdicts.judge(task, before.get()));
      }
    }
    return List.copyOf(verdicts.byTask.values());
  }

  static Map<String, String> hardware(Journal journal) {
    Map<String, String> facts = new TreeMap<>(journal.facts());
    facts.keySet().retainAll(HARDWARE);
    return facts;
  }

  private Verdict judge(Task task, Journal before) throws IOException {
    Journal after = rerun.record().done(task).orElse(null);
    if (after == null) {
      return new Verdict(task.name(), Outcome.UNFINISHED, List.of(), List.of(), null);
    }
    List<String> compared = new ArrayList<>(List.of("digests"));
    List<Change> files = Change.between(before.outputs(), after.outputs());
    if (files.isEmpty()) {
      return new Verdict(task.name(), Outcome.IDENTICAL, compared, List.of(), null);
    }

    // A table's first differing row says more than the figures that are derived from it.
    Change file =
        files.stream().filter(f -> f.name().endsWith(".arrow")).findFirst().orElse(files.get(0));
    List<String> differences = new ArrayList<>(List.of(file.toString()));
    Optional<Path> old = original.outputs().file(task, file.name());
    Optional<Path> now = rerun.outputs().file(task, file.name());
    if (old.isPresent() && now.isPresent()) {
      compared.add("files");
      differences.add(FirstDifference.inFiles(old.get(), now.get()));
    }
    if (!before.metrics().isEmpty()) {
      compared.add("metrics");
      FirstDifference.inMetrics(before.metrics(), after.metrics()).ifPresent(differences::add);
    }

    Optional<Verdict> upstream = worstInput(task, before, after);
    Optional<Cause> code = code(task, before, after);
    Optional<Cause> hardware = hardware(task, before, after);
    Optional<Cause> inherited = upstream.map(Verdict::cause);
    boolean tolerable;
    Accuracy was = Accuracy.of(before).orElse(null);
    Accuracy is = Accuracy.of(after).orElse(null);
    if (was != null && is != null) {
      double points = is.pointsFrom(was);
      differences.add(
          String.format(
              Locale.ROOT, "%s %s → %s: %.2f points apart", was.metric(), was, is, points));
      tolerable = points <= tolerance && (upstream.isPresent() || hardware.isPresent());
    } else {
      tolerable = upstream.isPresent() && code.isEmpty();
    }
    if (upstream.filter(input -> input.outcome() == Outcome.DIFFERENT).isPresent()) {
      return new Verdict(task.name(), Outcome.DIFFERENT, compared, differences, inherited.get());
    }
    // Where the tolerance holds, other hardware is explanation enough.
    Cause cause =
        Stream.of(tolerable ? Optional.<Cause>empty() : code, inherited, hardware)
            .flatMap(Optional::stream)
            .findFirst()
            .orElseGet(() -> unexplained(task));
    Outcome outcome = tolerable ? Outcome.WITHIN_TOLERANCE : Outcome.DIFFERENT;
    return new Verdict(task.name(), outcome, compared, differences, cause);
  }

  /**
   * Of the tasks that gave this one other bytes, the first that is different, or else the first.
   */
  private Optional<Verdict> worstInput(Task task, Journal before, Journal after) {
    return IntStream.range(0, task.inputs().size())
        .filter(i -> !before.inputs().get(i).equals(after.inputs().get(i)))
        .mapToObj(i -> byTask.get(task.inputs().get(i).task()))
        .filter(Objects::nonNull)
        .min(Comparator.comparing(verdict -> verdict.outcome() != Outcome.DIFFERENT));
  }

  private static Optional<Cause> code(Task task, Journal before, Journal after) {
    Change change = new Change("the code of " + task.step(), before.code(), after.code());
    return before.code().equals(after.code())
        ? Optional.empty()
        : Optional.of(new Cause(Kind.CODE, task.name(), change.toString()));
  }

  private static Optional<Cause> hardware(Task task, Journal before, Journal after) {
    if (task.step().equals("fetch")) {
      return Optional.empty(); // It computes nothing.
    }
    List<Change> changes = Change.between(hardware(before), hardware(after));
    if (!changes.isEmpty()) {
      return Optional.of(new Cause(Kind.HARDWARE, task.name(), Change.join(changes)));
    }
    return "cuda".equals(after.facts().get("device"))
        ? Optional.of(new Cause(Kind.HARDWARE, task.name(), "a GPU kernel is not deterministic"))
        : Optional.empty();
  }

  private static Cause unexplained(Task task) {
    if (task.step().equals("fetch")) {
      String origin = task.options().getOrDefault("url", task.options().get("model"));
      return new Cause(Kind.DATA, task.name(), origin + " now gives other bytes");
    }
    String evidence =
        "its inputs, code and hardware match, so " + task.step() + " is not deterministic";
    return new Cause(Kind.CODE, task.name(), evidence);
  }
}
