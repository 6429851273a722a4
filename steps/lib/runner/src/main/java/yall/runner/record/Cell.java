package yall.runner.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A place in the accuracy matrix: a model and, when it is being scored, the domain it is scored on.
 *
 * @param train the training set, such as {@code twitter+europarl}
 * @param recipe in a sweep, which point of the grid, counted from 1
 */
public record Cell(
    String train,
    long seed,
    @Nullable String test,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer recipe) {

  public Cell(String train, long seed, @Nullable String test) {
    this(train, seed, test, null);
  }

  /** The same model on a test set, or with null on none. */
  public Cell on(@Nullable String test) {
    return new Cell(train, seed, test, recipe);
  }
}
