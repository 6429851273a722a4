package yall.runner.record;

import org.jspecify.annotations.Nullable;

/**
 * A place in the accuracy matrix: a model and, when it is being scored, the domain it is scored on.
 *
 * @param train the training set, such as {@code twitter+europarl}
 */
public record Cell(String train, long seed, @Nullable String test) {}
