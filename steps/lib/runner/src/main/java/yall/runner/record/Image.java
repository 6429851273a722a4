package yall.runner.record;

import org.jspecify.annotations.Nullable;

/**
 * The container image that a task ran in.
 *
 * @param reference as the pod named it, usually with a tag
 * @param digest as the node reported it, or null if the container never started
 */
public record Image(String reference, @Nullable String digest) {}
