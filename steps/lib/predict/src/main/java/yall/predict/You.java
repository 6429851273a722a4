package yall.predict;

import org.jspecify.annotations.Nullable;
import yall.corpus.Plurality;

/**
 * One "you" of a text. Its place is counted in Unicode code points, which {@link
 * String#offsetByCodePoints} turns into a Java index.
 *
 * @param plural the probability that it addresses several people
 * @param form the plural form that it is part of, such as "you guys", or null. That settles the
 *     matter: {@code plural} is then 1, and the model was not asked
 */
public record You(int start, int end, float plural, @Nullable String form) {

  public Plurality label() {
    return Plurality.likelier(plural);
  }
}
