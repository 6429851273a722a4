package yall.corpus;

/** Where words begin and end. Positions are in chars. */
public final class Words {
  private Words() {}

  /** The first position from {@code from} on where a word begins, or the text's length. */
  public static int next(String text, int from) {
    int at = from;
    while (at < text.length() && !isWordChar(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Where the word at {@code from} ends. A combining accent belongs to the letter before it. */
  public static int end(String text, int from) {
    int at = from;
    while (at < text.length() && (isWordChar(text.charAt(at)) || isAccent(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  static boolean isApostrophe(char c) {
    return c == '\'' || c == '’' || c == '‘' || c == 'ʼ' || c == '`' || c == '´';
  }

  /** A line break is none: it ends a phrase. */
  static boolean isSpace(char c) {
    return c == '\t' || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  public static boolean isWordChar(char c) {
    if (c < 0x80) {
      int lower = c | ByteSearch.CASE_BIT;
      return (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9') || c == '_';
    }
    return Character.isLetterOrDigit(c) && !isApostrophe(c);
  }

  private static boolean isAccent(char c) {
    return c >= 0x300 && c <= 0x36f;
  }
}
