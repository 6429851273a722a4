package yall.runner.record;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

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

  /**
   * Where one of the user's files or folders was, and its digest when the run opened.
   *
   * @param upload what it is, if tasks read a copy in the store; null if they read the origin
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Source(String origin, String digest, @Nullable Upload upload) {
    public Source(String origin, String digest) {
      this(origin, digest, null);
    }

    /** This source as tasks on other machines must know it. Call it where the origin is. */
    public Source uploaded() {
      return new Source(origin, digest, folder() ? Upload.FOLDER : Upload.FILE);
    }

    public boolean folder() {
      return upload == null ? Files.isDirectory(Path.of(origin)) : upload == Upload.FOLDER;
    }
  }

  public enum Upload {
    FILE,
    FOLDER
  }
}
