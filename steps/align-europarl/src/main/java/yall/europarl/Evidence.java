package yall.europarl;

import java.util.Locale;

/** The kinds of word that show the number of a "you", from the most direct to the least. */
enum Evidence {
  /** "Ustedes", "du". */
  PRONOUN,
  /** A second-person object: "te", "os". */
  CLITIC,
  /** A second-person verb: "tienes", "sabéis". */
  VERB,
  /** A third-person form, where both sentences show that it is a polite address: "les pido". */
  POLITE,
  /** Too weak for a label, but enough to contradict one: the possessive "tu". */
  HINT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
