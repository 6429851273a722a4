package yall.report;

import java.util.regex.Pattern;
import yall.corpus.Example;
import yall.corpus.Passage;
import yall.corpus.PluralForms;

/** The rows that say their answer outright. They are fair, but take no understanding. */
final class Outright {
  private static final Pattern SOME_OF =
      Pattern.compile(
          "(?i)\\b(?:all|any|both|each|either|few|majority|many|most|neither|none|number|one|rest"
              + "|several|some|those|two|three) of\\s+$");

  private Outright() {}

  /** Whether the target stands in "many of you", "you both" or the like, whatever its label. */
  static boolean saysPlural(Example example) {
    Passage passage = Passage.of(example);
    return SOME_OF.matcher(passage.text()).region(0, passage.start()).find()
        || PluralForms.mentions(passage.text()).stream()
            .filter(mention -> mention.isPluralForm() && !mention.isLookalike())
            .anyMatch(
                mention -> mention.start() < passage.end() && passage.start() < mention.end());
  }
}
