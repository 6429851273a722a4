package yall.cli.cluster.compile;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import yall.runner.record.Run;
import yall.step.UsageException;

/**
 * What a workflow's first task is to open. Its text has only characters that mean nothing to Argo,
 * Kubernetes or a shell, so the user's values travel as data.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(Order.Bundled.class),
  @JsonSubTypes.Type(Order.Written.class),
  @JsonSubTypes.Type(Order.Recorded.class)
})
public sealed interface Order {
  String PACKED = "packed:";

  /** Linux takes no argument of more than 128 KiB. */
  int LIMIT = 100_000;

  /** The files that tasks read from the store, by the experiment's names for them. */
  Map<String, Run.Source> sources();

  /** The sources that the submitting machine has, and uploads if the store lacks them. */
  default Collection<Run.Source> offered() {
    return sources().values();
  }

  /** An experiment in the {@code yall} image, with whatever data is there. */
  record Bundled(String name, List<String> overrides) implements Order {
    @Override
    public Map<String, Run.Source> sources() {
      return Map.of();
    }
  }

  /**
   * The user's experiment, still to be planned and settled.
   *
   * @param file its file's name, which is the default of its own
   * @param content the file's bytes in Base64
   * @param environment what only the user's machine knows, such as the git commit
   * @param forced the steps whose tasks run even if they are stored
   */
  record Written(
      String file,
      String content,
      List<String> overrides,
      Map<String, Run.Source> sources,
      Map<String, String> environment,
      Set<String> forced)
      implements Order {}

  /**
   * A run that is already settled. It gets a new id and start.
   *
   * @param atHand whether its sources are on the submitting machine, and not only in the store
   */
  record Recorded(Run run, boolean atHand) implements Order {
    @Override
    public Collection<Run.Source> offered() {
      return atHand ? sources().values() : List.of();
    }

    @Override
    public Map<String, Run.Source> sources() {
      return run.sources();
    }
  }

  default String text() throws IOException {
    if (this instanceof Bundled bundled && bundled.overrides().isEmpty()) {
      return bundled.name();
    }
    String text = PACKED + Packed.text(this);
    if (text.length() > LIMIT) {
      throw new UsageException(
          "The experiment is too large to submit: %d characters when compressed, of %d at most."
              .formatted(text.length(), LIMIT));
    }
    return text;
  }

  static Order parse(String text) throws IOException {
    if (!text.startsWith(PACKED)) {
      return new Bundled(text, List.of());
    }
    return Packed.parse(text.substring(PACKED.length()), Order.class);
  }
}
