package yall.cli.compare;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import yall.cli.compare.Verdicts.Side;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.runner.record.Cell;
import yall.runner.record.Task;
import yall.runner.record.Winners;
import yall.stats.McNemar;

/**
 * Whether two runs' models differ by more than chance on the same test set.
 *
 * @param before the name of the first run's evaluation
 * @param gained how many examples only the second model got right
 * @param lost how many only the first did
 * @param p of McNemar's exact test, two-sided
 */
public record Pairing(String before, String after, int examples, long gained, long lost, double p) {
  private static final String FILE = "predictions.arrow";

  /** {@code skipped} says, for each pair that has no test, why. */
  public record Found(List<Pairing> tests, List<String> skipped) {}

  private record Pair(Task before, Task after) {
    /** The same training set counts for more than the same seed. */
    int likeness() {
      return (cell(before).train().equals(cell(after).train()) ? 2 : 0)
          + (cell(before).seed() == cell(after).seed() ? 1 : 0);
    }
  }

  /** Leaves out the pairs whose predictions are the same, byte for byte. */
  public static Found of(Side before, Side after) throws IOException {
    Found found = new Found(new ArrayList<>(), new ArrayList<>());
    for (Pair pair : pairs(evaluations(before), evaluations(after))) {
      if (digest(before, pair.before).equals(digest(after, pair.after))) {
        continue;
      }
      String name = name(pair.before.name(), pair.after.name());
      Optional<Path> old = before.outputs().file(pair.before, FILE);
      Optional<Path> now = after.outputs().file(pair.after, FILE);
      if (old.isEmpty() || now.isEmpty()) {
        found.skipped.add(name + ": no test, since the store lacks the predictions");
        continue;
      }
      test(pair, PredictionTable.read(old.get()), PredictionTable.read(now.get()))
          .ifPresentOrElse(
              found.tests::add,
              () -> found.skipped.add(name + ": no test, since the examples differ"));
    }
    return found;
  }

  /** On each test set the pairs that are most alike, with no later model in two of them. */
  private static List<Pair> pairs(List<Task> before, List<Task> after) {
    List<Pair> closest = new ArrayList<>();
    for (Task later : after) {
      before.stream()
          .filter(earlier -> sameTest(earlier, later))
          .map(earlier -> new Pair(earlier, later))
          .max(Comparator.comparingInt(Pair::likeness))
          .ifPresent(closest::add);
    }
    return closest.stream()
        .filter(
            pair ->
                closest.stream()
                    .filter(other -> sameTest(other.after, pair.after))
                    .allMatch(other -> other.likeness() <= pair.likeness()))
        .toList();
  }

  /** Rows are the same if their ids and labels are, so their texts may be masked differently. */
  private static Optional<Pairing> test(Pair pair, List<Prediction> old, List<Prediction> now) {
    if (!rows(old).equals(rows(now))) {
      return Optional.empty();
    }
    long gained = onlyIn(now, old);
    long lost = onlyIn(old, now);
    double p = new McNemar(gained, lost).p();
    return Optional.of(
        new Pairing(pair.before.name(), pair.after.name(), now.size(), gained, lost, p));
  }

  private static List<String> rows(List<Prediction> predictions) {
    return predictions.stream().map(each -> each.example().label() + each.example().id()).toList();
  }

  private static long onlyIn(List<Prediction> right, List<Prediction> wrong) {
    return IntStream.range(0, right.size())
        .filter(row -> right.get(row).correct() && !wrong.get(row).correct())
        .count();
  }

  private static List<Task> evaluations(Side side) {
    Winners winners = Winners.of(side.record());
    return side.record().tasks("evaluate").stream()
        .filter(task -> side.record().done(task).isPresent() && winners.include(cell(task)))
        .toList();
  }

  private static String digest(Side side, Task task) {
    return side.record().done(task).orElseThrow().outputs().getOrDefault(FILE, "");
  }

  private static boolean sameTest(Task one, Task other) {
    return requireNonNull(cell(one).test()).equals(cell(other).test());
  }

  private static Cell cell(Task evaluation) {
    return requireNonNull(evaluation.cell());
  }

  private static String name(String before, String after) {
    return before.equals(after) ? after : before + " → " + after;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s: %+.2f points (%,d gained, %,d lost of %,d), %s",
        name(before, after),
        100.0 * (gained - lost) / examples,
        gained,
        lost,
        examples,
        p < 0.001 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", p));
  }
}
