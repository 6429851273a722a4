package yall.cli.experiment;

import java.util.Collection;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The remedy for a name that is not known. */
public final class Nearest {
  private Nearest() {}

  /** Suggests the known name that {@code name} is a likely slip for, or else lists them all. */
  public static String hint(String name, Collection<String> known) {
    ToIntFunction<String> distance =
        other -> LevenshteinDistance.getDefaultInstance().apply(name, other);
    return known.stream()
        .filter(other -> distance.applyAsInt(other) <= Math.max(name.length(), other.length()) / 2)
        .min(Comparator.comparingInt(distance))
        .map(other -> "Did you mean '" + other + "'?")
        .orElse("The choices are: " + String.join(", ", known) + ".");
  }
}
