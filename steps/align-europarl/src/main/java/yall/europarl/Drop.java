package yall.europarl;

/** Why a pair of sentences gives no example, in the order of the tests. */
enum Drop {
  /** One side is blank. */
  BLANK,
  /** The English has no "you". */
  NO_YOU,
  /** The English has more than one "you". */
  SEVERAL_YOU,
  /** The translation has no second-person pronoun. */
  NO_PRONOUN,
  /** The translation has more than one. */
  SEVERAL_PRONOUNS
}
