package yall.twitter;

/** Why a record gives no example, in the order of the tests. */
enum Drop {
  /** It lacks a user, a tweet id or a time. */
  MALFORMED,
  /** Its author never wrote a plural form, so their "you" could be either. */
  AUTHOR_WITHOUT_PLURAL,
  /** It holds neither "you" nor a plural form. */
  NO_YOU,
  /** Some of its text was lost to a wrong encoding. */
  GARBLED,
  /** Its only plural forms are possessives, which leave no "you" to classify. */
  POSSESSIVE
}
