package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.lang3.StringUtils;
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
  boolean mayHold(PluralForms forms);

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
      implements Post {
    /**
     * An entity, the Turkish İ and the Kelvin sign can stand for a letter that bytes do not show.
     */
    @Override
    public boolean mayHold(PluralForms forms) {
      byte[] utf8 = text.getBytes(UTF_8);
      return forms.mayOccur(utf8, 0, utf8.length) || StringUtils.containsAny(text, "&İ\u212a");
    }
  }
}
