package yall.cli.experiment;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import picocli.CommandLine.ParameterException;
import yall.runner.Steps;
import yall.runner.record.Input;
import yall.runner.record.Pretrained;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.UsageException;

/** A graph whose steps have checked their options, filled in defaults and resolved {@code auto}. */
public record Settled(Experiment experiment, List<Task> tasks) {

  public static Settled of(Experiment experiment, List<Task> planned, Steps steps) {
    return ofSettled(experiment, planned.stream().map(task -> settle(task, steps)).toList(), steps);
  }

  /** From tasks that have each been settled. */
  public static Settled ofSettled(Experiment experiment, List<Task> tasks, Steps steps) {
    requireRowsIn(tasks);
    Grid grid = grid(tasks);
    for (String option : experiment.finetune().swept()) {
      List<String> typed = experiment.finetune().values().getOrDefault(option, List.of());
      if (grid.values().getOrDefault(option, List.of()).size() < typed.size()) {
        throw new UsageException(
            "finetune.%s lists %s, of which two mean the same; keep one.".formatted(option, typed));
      }
    }
    String yaml = Reproduction.yaml(experiment, tasks, steps);
    return new Settled(
        experiment, tasks.stream().map(task -> describing(grid, yaml, task)).toList());
  }

  /** A share of 0 gives a table without rows, on which a later task would fail. */
  private static void requireRowsIn(List<Task> tasks) {
    List<Input> read = tasks.stream().flatMap(task -> task.inputs().stream()).toList();
    for (Task split : tasks) {
      for (String part : List.of("dev", "test")) {
        if (split.step().equals("split")
            && Double.parseDouble(split.options().getOrDefault(part, "1")) == 0
            && read.stream()
                .anyMatch(
                    input ->
                        split.name().equals(input.task())
                            && input.path().equals(part + ".arrow"))) {
          throw new UsageException(
              "split."
                  + part
                  + " is 0, but a run needs a "
                  + part
                  + " set. Give it a share, such as 0.1.");
        }
      }
    }
  }

  /** The values that the models are trained with, a hub model's commit included. */
  private static Grid grid(List<Task> tasks) {
    Map<String, List<String>> values = new TreeMap<>();
    for (Task task : tasks) {
      if (task.step().equals("finetune")) {
        Map<String, String> recipe = new TreeMap<>(task.options());
        recipe.remove("seed");
        recipe.put(Grid.MODEL, Pretrained.of(task, tasks));
        recipe.forEach(
            (option, value) -> {
              List<String> seen = values.computeIfAbsent(option, unused -> new ArrayList<>());
              if (!seen.contains(value)) {
                seen.add(value);
              }
            });
      }
    }
    return new Grid(values);
  }

  /** The report describes the run by its settled values, so that their spelling is in no key. */
  private static Task describing(Grid grid, String experiment, Task task) {
    if (!task.step().equals("report")) {
      return task;
    }
    Map<String, String> options = new TreeMap<>(task.options());
    options.put("experiment", experiment);
    if (!grid.swept().isEmpty()) {
      options.put("recipe", grid.description());
    }
    return new Task(task.name(), task.step(), options, task.inputs(), task.cell());
  }

  public static Task settle(Task task, Steps steps) {
    try {
      return steps.named(task.step()).settle(task);
    } catch (UsageException | ParameterException e) {
      throw new UsageException(task.step() + ": " + e.getMessage(), e);
    }
  }

  /** The experiment with nothing left to a default, in the form in which experiments are read. */
  public JsonNode document() {
    Map<String, Object> domains = new LinkedHashMap<>();
    for (Domain domain : experiment.domains()) {
      Map<String, Object> section =
          options(task -> domain.name().equals(task.options().get("domain")));
      section.remove("domain");
      section.remove("part");
      if (domain instanceof Domain.Pooled pooled) {
        section.putAll(pooled.inputs());
      } else if (domain instanceof Domain.Kept kept) {
        kept.parts().forEach((part, file) -> section.put(part.key(), file));
      }
      domains.put(domain.name(), Map.of(domain.step(), section));
    }
    Map<String, Object> finetune = new TreeMap<>();
    grid(tasks)
        .values()
        .forEach((key, all) -> finetune.put(key, all.size() > 1 ? all : all.get(0)));

    Map<String, Object> document = new LinkedHashMap<>();
    document.put("name", experiment.name());
    document.put("note", experiment.note());
    document.put("domains", inOrder(domains));
    document.put("split", split());
    document.put("decontaminate", experiment.decontaminate());
    document.put("train", experiment.train().stream().map(set -> String.join("+", set)).toList());
    document.put("seeds", experiment.seeds());
    document.put("finetune", finetune);
    document.put("evaluate", evaluate());
    if (!experiment.downloads().isEmpty()) {
      document.put("downloads", experiment.downloads());
    }
    return inOrder(document);
  }

  /** Leaves out what follows each recipe of a sweep. */
  private Map<String, Object> evaluate() {
    Map<String, Object> options = options(task -> task.step().equals("evaluate"));
    tasks.stream()
        .filter(task -> task.step().equals("evaluate"))
        .forEach(task -> options.entrySet().retainAll(task.options().entrySet()));
    return options;
  }

  /** Prefers a whole split's options to those that only cut a dev set from a kept train. */
  private Map<String, Object> split() {
    Predicate<Task> split = task -> task.step().equals("split");
    Map<String, Object> options = options(split);
    options.putAll(options(split.and(task -> !"0".equals(task.options().get("test")))));
    return options;
  }

  /** The options of the first such task, if there is one. */
  private Map<String, Object> options(Predicate<Task> which) {
    Map<String, Object> options = new TreeMap<>();
    tasks.stream().filter(which).findFirst().ifPresent(task -> options.putAll(task.options()));
    return options;
  }

  /** Maps are written sorted, but the order of domains is the order of the report's columns. */
  private static JsonNode inOrder(Map<String, Object> map) {
    var object = Json.MAPPER.createObjectNode();
    map.forEach((key, value) -> object.set(key, Json.MAPPER.valueToTree(value)));
    return object;
  }
}
