package yall.cli.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import yall.runner.record.Image;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.record.Winners;

/**
 * What differs between two runs: first what went in, then what came out.
 *
 * @param outputs the tasks that both runs finished, with other bytes
 */
public record RunDiff(
    List<Change> data,
    List<Change> options,
    List<Change> code,
    List<Change> environment,
    List<Change> results,
    List<String> outputs) {

  public static RunDiff of(Snapshot before, Snapshot after) {
    Function<Function<Snapshot, Map<String, String>>, List<Change>> compare =
        aspect -> Change.between(aspect.apply(before), aspect.apply(after));
    // A step that only one run used says nothing about a change of code.
    List<Change> code =
        compare.apply(RunDiff::code).stream()
            .filter(change -> change.before() != null && change.after() != null)
            .toList();
    return new RunDiff(
        compare.apply(RunDiff::data),
        compare.apply(record -> record.run().settings()),
        code,
        compare.apply(RunDiff::environment),
        compare.apply(RunDiff::results),
        outputs(before, after));
  }

  /** A file has one name whether the user had it or it was downloaded. */
  private static Map<String, String> data(Snapshot record) {
    Map<String, String> data = new TreeMap<>();
    record.run().sources().forEach((name, source) -> data.put(name, source.digest()));
    for (Task fetch : record.tasks("fetch")) {
      record.done(fetch).ifPresent(journal -> data.putAll(journal.outputs()));
    }
    return data;
  }

  private static Map<String, String> code(Snapshot record) {
    Map<String, String> code = new TreeMap<>(record.run().environment());
    code.keySet().removeIf(name -> !isGit(name));
    for (Task task : record.run().tasks()) {
      record.done(task).ifPresent(journal -> code.put(task.step(), journal.code()));
      Image image = record.images().get(task.name());
      if (image != null && image.digest() != null) {
        code.put(task.step() + " image", image.reference() + " (" + image.digest() + ")");
      }
    }
    return code;
  }

  /** What the tasks say of where they ran counts for more than the machine that opened the run. */
  private static Map<String, String> environment(Snapshot record) {
    Map<String, Set<String>> facts = new TreeMap<>();
    for (Journal journal : record.journals().values()) {
      Verdicts.hardware(journal)
          .forEach((name, value) -> facts.computeIfAbsent(name, n -> new TreeSet<>()).add(value));
    }
    Map<String, String> environment = new TreeMap<>(record.run().environment());
    environment.keySet().removeIf(RunDiff::isGit);
    facts.forEach((name, values) -> environment.put(name, String.join(" and ", values)));
    return environment;
  }

  private static Map<String, String> results(Snapshot record) {
    Map<String, String> results = new TreeMap<>();
    Winners winners = Winners.of(record);
    for (Task evaluate : record.tasks("evaluate")) {
      record
          .done(evaluate)
          .filter(journal -> winners.include(requireNonNull(evaluate.cell())))
          .flatMap(Accuracy::of)
          .ifPresent(accuracy -> results.put(evaluate.name(), accuracy.toString()));
    }
    return results;
  }

  private static List<String> outputs(Snapshot before, Snapshot after) {
    List<String> changed = new ArrayList<>();
    for (Task task : after.run().tasks()) {
      Optional<Map<String, String>> old = before.done(task).map(Journal::outputs);
      Optional<Map<String, String>> now = after.done(task).map(Journal::outputs);
      if (old.isPresent() && now.isPresent() && !old.equals(now)) {
        changed.add(task.name());
      }
    }
    return changed;
  }

  private static boolean isGit(String name) {
    return name.startsWith("git-");
  }
}
