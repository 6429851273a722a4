package yall.cli.experiment;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import picocli.CommandLine.ParameterException;
import yall.runner.Steps;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.UsageException;

/** A graph whose steps have checked their options, filled in defaults and resolved {@code auto}. */
public record Settled(Experiment experiment, List<Task> tasks) {

  public static Settled of(Experiment experiment, List<Task> planned, Steps steps) {
    return new Settled(experiment, planned.stream().map(task -> settle(task, steps)).toList());
  }

  private static Task settle(Task task, Steps steps) {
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
      if (domain instanceof Domain.Pooled pooled) {
        section.putAll(pooled.inputs());
      } else if (domain instanceof Domain.Kept kept) {
        kept.parts().forEach((part, file) -> section.put(part.key(), file));
      }
      domains.put(domain.name(), Map.of(domain.step(), section));
    }
    Map<String, Object> finetune = options(task -> task.step().equals("finetune"));
    finetune.remove("seed");
    finetune.put("model", experiment.model());
    finetune.putAll(options(task -> task.options().containsKey("model")));

    Map<String, Object> document = new LinkedHashMap<>();
    document.put("name", experiment.name());
    document.put("note", experiment.note());
    document.put("domains", inOrder(domains));
    document.put("split", split());
    document.put("train", experiment.train().stream().map(set -> String.join("+", set)).toList());
    document.put("seeds", experiment.seeds());
    document.put("finetune", finetune);
    document.put("evaluate", options(task -> task.step().equals("evaluate")));
    if (!experiment.downloads().isEmpty()) {
      document.put("downloads", experiment.downloads());
    }
    return inOrder(document);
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
