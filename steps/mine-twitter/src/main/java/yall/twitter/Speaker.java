package yall.twitter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import yall.step.Sha256;

/** An author who has a word for the plural, as the examples name them. */
record Speaker(String id, @Nullable String state) {
  private static final int PSEUDONYM_DIGITS = 16;

  /**
   * The speakers by author.
   *
   * @param posted the locations that came with each author's posts
   * @param listed those in the files of users, which count first
   */
  static Map<String, Speaker> all(
      Map<String, Set<String>> posted, Map<String, Set<String>> listed, Rule rule) {
    Map<String, Speaker> speakers = new HashMap<>();
    posted.forEach(
        (author, locations) -> {
          String id =
              rule == Rule.PAPER ? author : Sha256.of(author).substring(0, PSEUDONYM_DIGITS);
          speakers.put(
              author, new Speaker(id, state(listed.getOrDefault(author, locations), rule)));
        });
    return speakers;
  }

  /** The state that the locations name, unless they name several. */
  private static @Nullable String state(Set<String> locations, Rule rule) {
    List<String> states =
        locations.stream()
            .filter(location -> !location.isBlank())
            .map(rule == Rule.PAPER ? Places::stateAfterComma : Places::state)
            .flatMap(Optional::stream)
            .distinct()
            .toList();
    return states.size() == 1 ? states.get(0) : null;
  }
}
