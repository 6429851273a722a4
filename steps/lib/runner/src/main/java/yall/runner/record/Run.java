package yall.runner.record;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a run was asked to do. Written once, when the run opens.
 *
 * @param name the experiment's name
 * @param started milliseconds since 1970
 * @param experiment the experiment, with overrides and defaults applied
 * @param note what must be said wherever the results are shown; may be empty
 * @param sources the user's own files and folders, by the name that the experiment gives them
 * @param environment the git commit, the JDK and the like
 * @param tasks each after the tasks that it reads from
 */
public record Run(
    int format,
    String id,
    String name,
    long started,
    JsonNode experiment,
    String note,
    Map<String, Source> sources,
    Map<String, String> environment,
    List<Task> tasks) {

  /** Where one of the user's files or folders was, and its digest when the run opened. */
  public record Source(String origin, String digest) {}

  /** The experiment as {@code --set} takes it: {@code finetune.epochs}, {@code 1,2,3}. */
  public Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    experiment.forEachEntry((key, value) -> flatten(key, value, settings));
    return settings;
  }

  private static void flatten(String key, JsonNode node, Map<String, String> settings) {
    if (node.isObject()) {
      node.forEachEntry((name, value) -> flatten(key + "." + name, value, settings));
    } else if (node.isArray()) {
      settings.put(key, node.valueStream().map(Run::text).collect(joining(",")));
    } else if (!node.isNull()) {
      settings.put(key, text(node));
    }
  }

  private static String text(JsonNode node) {
    return node.isValueNode() ? node.asText() : node.toString();
  }
}
