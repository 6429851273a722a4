package yall.cli.cluster.compile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import yall.runner.record.Cell;
import yall.runner.record.Task;

/**
 * What {@code argo submit -p} can change in a template: the model, the learning rate, the epochs
 * and each seed. None of them changes the shape of the graph.
 *
 * @param options those that have one value in the whole graph, with that value
 */
record Knobs(Map<String, String> options, List<Long> seeds) {
  static final Knobs NONE = new Knobs(Map.of(), List.of());

  static Knobs of(List<Task> tasks) {
    Map<String, String> options = new LinkedHashMap<>();
    offer(options, tasks, "fetch", "model");
    offer(options, tasks, "finetune", "learning-rate");
    offer(options, tasks, "finetune", "epochs");
    List<Long> seeds =
        tasks.stream().map(Task::cell).filter(Objects::nonNull).map(Cell::seed).distinct().toList();
    return new Knobs(options, seeds);
  }

  /** The workflow's parameters, with their defaults. */
  Map<String, String> defaults() {
    Map<String, String> defaults = new LinkedHashMap<>(options);
    seeds.forEach(seed -> defaults.put(parameter(seed), seed.toString()));
    return defaults;
  }

  /** The arguments that carry them to the first task. */
  Map<String, String> arguments() {
    Map<String, String> arguments = new LinkedHashMap<>();
    options.keySet().forEach(name -> arguments.put(name, reference(name)));
    if (!seeds.isEmpty()) {
      arguments.put(
          "seeds",
          seeds.stream().map(s -> reference(parameter(s))).collect(Collectors.joining(",")));
    }
    return arguments;
  }

  /** The task's name in the run record, once Argo has filled in the seed. */
  String recordName(Task task) {
    return reseeded(task, parameter -> "-seed-" + reference(parameter));
  }

  /** Its name in the DAG, which cannot change, and so does not claim a seed. */
  String dagName(Task task) {
    return reseeded(task, parameter -> parameter.replace("seed-", "-trial-").replace("seed", ""));
  }

  private String reseeded(Task task, UnaryOperator<String> suffix) {
    Cell cell = task.cell();
    if (cell == null || seeds.isEmpty()) {
      return task.name();
    }
    return task.name()
        .replaceFirst("-seed-" + cell.seed() + "(?=-|$)", suffix.apply(parameter(cell.seed())));
  }

  private String parameter(long seed) {
    return seeds.size() == 1 ? "seed" : "seed-" + (seeds.indexOf(seed) + 1);
  }

  private static String reference(String parameter) {
    return "{{workflow.parameters." + parameter + "}}";
  }

  private static void offer(Map<String, String> to, List<Task> tasks, String step, String option) {
    List<String> values =
        tasks.stream()
            .filter(task -> task.step().equals(step))
            .map(task -> task.options().get(option))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    // A default goes through Argo's substitution, so it must have nothing to substitute.
    if (values.size() == 1 && values.get(0).matches("[\\w./@-]+")) {
      to.put(option, values.get(0));
    }
  }
}
