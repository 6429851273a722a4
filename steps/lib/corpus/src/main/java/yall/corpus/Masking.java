package yall.corpus;

import java.util.List;
import java.util.Locale;

/** Which plural forms in a post are rewritten as "you". */
public enum Masking {
  /** Every one, so that no second form gives the label away. */
  ALL,
  /** Only the target. */
  TARGET;

  /** Masks with the default list of forms. */
  public Passage apply(Passage passage) {
    return apply(passage, PluralForms.DEFAULT);
  }

  /** Returns the masked text, with the target marked where it now stands. */
  public Passage apply(Passage passage, PluralForms forms) {
    Passage masked = maskTarget(passage, forms);
    // Masking can bring the words of a new form together.
    for (Passage last = null; this == ALL && !masked.equals(last); ) {
      last = masked;
      masked = maskOthers(last, forms);
    }
    return masked;
  }

  private static Passage maskTarget(Passage passage, PluralForms forms) {
    List<Mention> known = forms.find(passage.target());
    String you =
        known.isEmpty() || known.get(0).isPossessive()
            ? MentionScanner.maskOf(passage.target())
            : known.get(0).mask();
    String text = passage.text();
    return new Passage(
        text.substring(0, passage.start()) + you + text.substring(passage.end()),
        passage.start(),
        passage.start() + you.length());
  }

  private static Passage maskOthers(Passage passage, PluralForms forms) {
    String text = passage.text();
    StringBuilder masked = new StringBuilder(text.length());
    int copied = 0;
    int target = passage.start();
    for (Mention mention : forms.find(text)) {
      boolean holdsTarget = mention.start() <= passage.start() && passage.start() < mention.end();
      // The target has to stay a "you".
      if (!mention.isPluralForm() || (holdsTarget && mention.isPossessive())) {
        continue;
      }
      masked.append(text, copied, mention.start());
      if (holdsTarget) {
        target = masked.length();
      }
      masked.append(mention.mask());
      copied = mention.end();
      if (copied <= passage.start()) {
        target = masked.length() + passage.start() - copied;
      }
    }
    masked.append(text, copied, text.length());
    return new Passage(masked.toString(), target, target + PluralForms.YOU.length());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
