package yall.runner.record;

import org.jspecify.annotations.Nullable;

/**
 * The container image that a task ran in.
 *
 * @param reference as the pod named it, usually with a tag
 * @param digest as the node reported it, or null if the container never started
 */
public record Image(String reference, @Nullable String digest) {

  /**
   * The name to run it by again: with its digest if the node pulled it, and else as it was named.
   * An image that was loaded into a node has only an id there, or a made-up repository.
   */
  public String pinned() {
    String repository = reference.replaceFirst("(:[^:/@]+)?(@.*)?$", "");
    // A node may put docker.io or a scheme in front.
    return digest != null && ("/" + digest).contains("/" + repository + "@")
        ? repository + digest.substring(digest.indexOf('@'))
        : reference;
  }
}
