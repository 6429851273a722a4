package yall.runner.record;

import org.jspecify.annotations.Nullable;

/**
 * A file or folder that a task reads.
 *
 * @param option the option that receives it, without the dashes
 * @param label its key, where the option is a map
 * @param task the task whose output holds it, or null for one of the user's own files
 * @param path its path in that output, or else its name in {@link Run#sources()}
 */
public record Input(String option, @Nullable String label, @Nullable String task, String path) {

  /** Names the file within a run: {@code tweets.txt}, {@code split-twitter/dev.arrow}. */
  public String location() {
    return task == null ? path : task + "/" + path;
  }
}
