package yall.europarl;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import yall.corpus.Plurality;

/**
 * One entry of a pivot's table: words that address someone, and what they say of the number.
 *
 * @param plurality null for a form that serves for one and for many
 * @param spellings whole words, or endings after a hyphen
 */
record Cue(
    Evidence kind,
    @Nullable Plurality plurality,
    String name,
    List<String> spellings,
    List<Condition> conditions) {

  /** Where a condition looks: from the start of the word on, or anywhere in either sentence. */
  enum Scope {
    HERE,
    ENGLISH,
    FOREIGN
  }

  record Condition(boolean wanted, Scope scope, Pattern pattern) {
    boolean holds(Pair pair, int start) {
      String foreign = pair.foreign();
      return wanted
          == switch (scope) {
            case HERE ->
                pattern
                    .matcher(foreign)
                    .region(start, foreign.length())
                    .useTransparentBounds(true)
                    .useAnchoringBounds(false)
                    .lookingAt();
            case ENGLISH -> pattern.matcher(pair.english()).find();
            case FOREIGN -> pattern.matcher(foreign).find();
          };
    }
  }

  /** Whether the conditions hold for the translation's word that begins at {@code start}. */
  boolean applies(Pair pair, int start) {
    return conditions.stream().allMatch(condition -> condition.holds(pair, start));
  }

  /** An example's {@code form}: "ustedes", "clitic os". */
  String form() {
    return kind == Evidence.PRONOUN ? name : kind + " " + name;
  }
}
