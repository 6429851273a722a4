package yall.europarl;

import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import yall.corpus.Plurality;
import yall.corpus.Words;

/** A language whose second-person pronouns show their number. */
@SuppressWarnings("ImmutableEnumChecker") // the map is an unmodifiable copy
enum Pivot {
  // Without its accent, "tu" is the possessive.
  ES(
      new Pronoun(SINGULAR, List.of("tú")),
      new Pronoun(SINGULAR, List.of("usted", "ud", "vd")),
      new Pronoun(PLURAL, List.of("ustedes", "uds", "vds")),
      new Pronoun(PLURAL, List.of("vosotros")),
      new Pronoun(PLURAL, List.of("vosotras")));

  /** A pronoun, spelled in full and then as it is abbreviated. */
  record Pronoun(Plurality plurality, List<String> spellings) {
    String form() {
      return spellings.get(0);
    }
  }

  private final Map<String, Pronoun> bySpelling;

  Pivot(Pronoun... pronouns) {
    Map<String, Pronoun> index = new HashMap<>();
    for (Pronoun pronoun : pronouns) {
      pronoun.spellings().forEach(spelling -> index.put(spelling, pronoun));
    }
    bySpelling = Map.copyOf(index);
  }

  List<Pronoun> pronouns(String sentence) {
    String text = Normalizer.normalize(sentence, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    List<Pronoun> found = new ArrayList<>();
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      Pronoun pronoun = bySpelling.get(text.substring(start, end));
      if (pronoun != null) {
        found.add(pronoun);
      }
    }
    return found;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
