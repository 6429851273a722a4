package yall.twitter;

/** Why a record gives no example, in the order of the tests. */
enum Drop {
  /** It cannot be read. */
  MALFORMED,
  /** It is a like, a deletion or some other event. */
  NOT_A_POST,
  /** Its author is deleted or unnamed, so their other posts are unknown. */
  ANONYMOUS,
  /** Its author never wrote a plural form, so their "you" could be either. */
  AUTHOR_WITHOUT_PLURAL,
  /** It holds neither "you" nor a plural form. */
  NO_YOU,
  /** Its words are someone else's. */
  REPOST,
  /** Some of its text was lost to a wrong encoding. */
  GARBLED,
  /** It holds something that only looks like a plural form: "miss you all day". */
  NO_PRONOUN,
  /** Its only plural forms are possessives, which leave no "you" to classify. */
  POSSESSIVE,
  /** Its bare "you" is likely to mean anyone, or all the author's readers. */
  NO_SINGLE_ADDRESSEE,
  /** An earlier post has the same words. */
  DUPLICATE
}
