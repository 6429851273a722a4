package yall.corpus;

import org.jspecify.annotations.Nullable;

/** A text with one marked word, from {@code start} to {@code end} in chars, as Java counts. */
public record Passage(String text, int start, int end) {

  /** An example's text and target. */
  public static Passage of(Example example) {
    String text = example.text();
    int start = text.offsetByCodePoints(0, example.start());
    return new Passage(
        text, start, text.offsetByCodePoints(start, example.end() - example.start()));
  }

  public String target() {
    return text.substring(start, end);
  }

  /** The text for a person to read, with the target in [[brackets]]. */
  public String marked() {
    return text.substring(0, start) + "[[" + target() + "]]" + text.substring(end);
  }

  /** The example whose target is the marked word, with its span counted in code points. */
  public Example toExample(
      String id,
      String domain,
      Plurality label,
      String form,
      @Nullable String speaker,
      @Nullable String state,
      String source) {
    int first = text.codePointCount(0, start);
    int last = first + text.codePointCount(start, end);
    return new Example(id, domain, text, first, last, label, form, speaker, state, source);
  }
}
