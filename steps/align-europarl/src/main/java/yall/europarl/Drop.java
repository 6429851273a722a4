package yall.europarl;

/** Why a pair of sentences gives no example. */
enum Drop {
  /** The record cannot be read: invalid bytes, or a row without both columns. */
  BROKEN,
  /** One side is blank. */
  BLANK,
  /** The English has no "you". */
  NO_YOU,
  /** The English has more than one "you". */
  SEVERAL_YOU,
  /** It lies in a stretch where the two files are out of step. */
  MISALIGNED,
  /** Nothing of the chosen kinds in the translation shows the number. */
  NO_EVIDENCE,
  /** The translation has more than one word that does, which the paper's rule forbids. */
  SEVERAL_PRONOUNS,
  /** The translation uses a form that serves for one and for many, such as German "Sie". */
  UNMARKED,
  /** The translation has both singular and plural forms. */
  CONFLICTING,
  /** One side is so much longer that it must say more than the other. */
  UNEQUAL_LENGTH,
  /** The same English is translated both ways. */
  AMBIGUOUS,
  /** The same English already gave an example. */
  DUPLICATE
}
