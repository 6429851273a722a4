package yall.download;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import yall.step.UsageException;

/** A repository on the hub, and a branch, tag or commit of it. */
record ModelName(String repository, String revision) {
  static final String HINT =
      "Give a hub name such as google-bert/bert-base-uncased, with @revision if you wish, or a"
          + " folder that holds a checkpoint.";

  // Both parts become paths in the cache, where "--" stands for the repository's slash.
  private static final String WORD = "\\w[\\w.-]{0,95}";
  private static final Pattern NAME =
      Pattern.compile("(?![^@]*--)(W(?:/W)?)(?:@(W(?:/W){0,7}))?".replace("W", WORD));

  static ModelName parse(String model) {
    Matcher name = NAME.matcher(model);
    if (!name.matches()) {
      throw new UsageException("'" + model + "' is not a model's name. " + HINT);
    }
    return new ModelName(name.group(1), name.group(2) == null ? "main" : name.group(2));
  }

  ModelName at(String commit) {
    return new ModelName(repository, commit);
  }

  boolean pinned() {
    return revision.matches("[0-9a-f]{40}");
  }

  @Override
  public String toString() {
    return repository + "@" + revision;
  }
}
