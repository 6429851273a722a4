package yall.predict;

import static yall.corpus.PluralForms.YOU;

import java.util.ArrayList;
import java.util.List;
import yall.corpus.Mention;
import yall.corpus.PluralForms;
import yall.corpus.Words;
import yall.model.Tokenizer.Span;

/**
 * The word "you" in a text, before it is labelled.
 *
 * @param index where it starts, in chars
 * @param mention the pronoun with the words that belong to it
 */
record Occurrence(int index, Span span, Mention mention) {

  /** In the text's order. A form without the word, such as "y'all", gives none. */
  static List<Occurrence> in(String text) {
    List<Occurrence> found = new ArrayList<>();
    int counted = 0;
    int codePoints = 0;
    for (Mention mention : PluralForms.mentions(text)) {
      for (int at = mention.start(), end; at < mention.end(); at = Words.next(text, end)) {
        end = Words.end(text, at);
        if (text.substring(at, end).equalsIgnoreCase(YOU)) {
          codePoints += text.codePointCount(counted, at);
          counted = at;
          found.add(new Occurrence(at, new Span(codePoints, codePoints + YOU.length()), mention));
        }
      }
    }
    return found;
  }

  /** Whether the text leaves its number open. */
  boolean isOpen() {
    return !mention.isPluralForm();
  }
}
