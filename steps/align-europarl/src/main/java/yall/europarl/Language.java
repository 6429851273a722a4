package yall.europarl;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * How a language is recognised.
 *
 * @param names what suffixes, column headers and TMX call it, beginning with its two-letter code
 * @param commonWords frequent words that the other languages seldom have
 */
record Language(List<String> names, Set<String> commonWords) {
  static final Language ENGLISH =
      new Language(
          List.of("en", "eng", "english"),
          Set.of("the", "of", "and", "to", "is", "that", "you", "it", "we", "this", "are", "have"));

  String code() {
    return names.get(0);
  }

  /** Ignores case and a region, as in "en-GB". */
  boolean isCalled(String name) {
    return names.contains(name.strip().toLowerCase(Locale.ROOT).replaceFirst("[-_]\\w{2,3}$", ""));
  }
}
