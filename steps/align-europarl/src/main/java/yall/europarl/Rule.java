package yall.europarl;

import java.util.Locale;

/** What a pair must pass to become an example. */
enum Rule {
  /** Exactly one word of evidence. The English stays as it is, and so do repeats. */
  PAPER,
  /** All evidence agrees, in every translation of the sentence, and the pair is well aligned. */
  AGREEMENT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
