package yall.corpus;

import java.text.Normalizer;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/**
 * What is left of a text without case, accents, escapes, spacing and punctuation. Copies of a
 * sentence differ in those from one corpus or tokeniser to the next, and still have equal keys.
 */
public record TextKey(String letters) {

  public static TextKey of(String text) {
    return ofPlain(plain(text));
  }

  static TextKey ofPlain(String plain) {
    StringBuilder letters = new StringBuilder(plain.length());
    for (int at = 0; at < plain.length(); ) {
      int point = plain.codePointAt(at);
      if (isKept(point)) {
        letters.appendCodePoint(point);
      }
      at += Character.charCount(point);
    }
    return new TextKey(letters.toString());
  }

  /** The text unescaped and in lower case, with each accent apart from its letter. */
  static String plain(String text) {
    return Normalizer.normalize(unescaped(text), Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
  }

  /** Unicode calls one of the apostrophes a letter. */
  private static boolean isKept(int point) {
    return Character.isLetterOrDigit(point) && point != 'ʼ';
  }

  static String unescaped(String text) {
    if (text.indexOf('&') < 0) {
      return text;
    }
    // Text is often escaped twice, and HTML 4 lacks the apostrophe that XML and Moses write.
    String once = text.replace("&amp;", "&").replace("&apos;", "'");
    try {
      return StringEscapeUtils.unescapeHtml4(once);
    } catch (IllegalArgumentException noSuchCodePoint) {
      return once;
    }
  }
}
