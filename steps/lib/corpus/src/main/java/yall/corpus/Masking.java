package yall.corpus;

import java.util.List;
import java.util.Locale;

/** Which plural forms in a post are rewritten as "you". */
public enum Masking {
  /** Every one, so that no second form gives the label away. */
  ALL,
  /** Only the target. */
  TARGET;

  /** Returns the masked text, with the target marked where it now stands. */
  public Passage apply(Passage passage) {
    Passage masked = maskTarget(passage);
    return this == ALL ? maskOthers(masked) : masked;
  }

  private static Passage maskTarget(Passage passage) {
    List<Mention> known = PluralForms.mentions(passage.target());
    String you =
        known.isEmpty() || known.get(0).isPossessive()
            ? PluralForms.maskOf(passage.target())
            : known.get(0).mask();
    String text = passage.text();
    return new Passage(
        text.substring(0, passage.start()) + you + text.substring(passage.end()),
        passage.start(),
        passage.start() + you.length());
  }

  private static Passage maskOthers(Passage passage) {
    String text = passage.text();
    StringBuilder masked = new StringBuilder(text.length());
    int copied = 0;
    int target = passage.start();
    for (Mention mention : PluralForms.mentions(text)) {
      boolean holdsTarget = mention.start() <= passage.start() && passage.start() < mention.end();
      if (holdsTarget && mention.isPossessive()) {
        continue; // The target has to stay a "you".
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
