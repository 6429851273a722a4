package yall.twitter;

import java.util.Locale;

/** How much is asked of a post. */
enum Rule {
  /** Only an author's own words count, with real pronouns in them, and nobody is named. */
  CLEAN,
  /** Every match counts, and the text and the author's id stay as they are. */
  PAPER;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
