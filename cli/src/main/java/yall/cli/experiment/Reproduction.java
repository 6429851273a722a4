package yall.cli.experiment;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import yall.runner.Steps;
import yall.runner.record.Task;

/**
 * The experiment that a report carries, for its reader to run. It has all that decides a result and
 * nothing else, so equal work gives equal text on any machine.
 */
final class Reproduction {
  /** What stands in the place of each absolute path. */
  private final Map<String, String> relative = new HashMap<>();

  private Reproduction(Experiment experiment) {
    experiment.files().forEach(file -> relate(file, ""));
    experiment.finetune().models().forEach(model -> relate(model, "./"));
  }

  static String yaml(Experiment experiment, List<Task> settled, Steps steps) {
    List<Task> keyed = settled.stream().map(task -> keyed(task, steps)).toList();
    JsonNode document = new Settled(experiment, keyed).document();
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    return new Yaml(options).dump(new Reproduction(experiment).portable(document));
  }

  private static Task keyed(Task task, Steps steps) {
    Map<String, String> options = steps.named(task.step()).keyed(task);
    return new Task(task.name(), task.step(), options, task.inputs(), task.cell());
  }

  private void relate(String path, String prefix) {
    if (Path.of(path).isAbsolute()) {
      relative.put(path, prefix + FilenameUtils.getName(Path.of(path).normalize().toString()));
    }
  }

  private Object portable(JsonNode node) {
    if (node.isObject()) {
      Map<String, Object> entries = new LinkedHashMap<>();
      node.forEachEntry((key, value) -> entries.put(key, portable(value)));
      return entries;
    }
    if (node.isArray()) {
      return node.valueStream().filter(item -> !mayBeSecret(item)).map(this::portable).toList();
    }
    return relative.getOrDefault(node.asText(), node.asText());
  }

  /** A report is sent to others, and the query of a download's address can be a signature. */
  private static boolean mayBeSecret(JsonNode download) {
    return download.path("url").asText().contains("?");
  }
}
