package yall.twitter;

import yall.corpus.PluralForms;

/** One post, in whatever format it came. */
sealed interface Post permits Post.Decoded, RawPost {

  /** What the format itself says of a post. Its text may say more. */
  enum Kind {
    PLAIN,
    REPLY,
    REPOST
  }

  /** The line that it begins on. */
  long line();

  /** Its number on a page of the API, which is one line, from 1. Otherwise 0. */
  default int numberOnPage() {
    return 0;
  }

  String author();

  /** True only if the two have one author. It can be faster than comparing their names. */
  default boolean sharesAuthor(Post other) {
    return author().equals(other.author());
  }

  /** The text as it was stored. Bytes that are not UTF-8 become U+FFFD. */
  String text();

  /** False if the text is sure to hold neither "you" nor one of the forms. */
  default boolean mayHold(PluralForms forms) {
    return true;
  }

  /** False if it is sure to hold none of the forms. */
  default boolean mayHoldPlural(PluralForms forms) {
    return true;
  }

  /** A place name, or "latitude,longitude", or "". */
  String location();

  default Kind kind() {
    return Kind.PLAIN;
  }

  /** A post of a format that has to be parsed in full. */
  record Decoded(
      long line, int numberOnPage, String author, String text, String location, Kind kind)
      implements Post {}
}
