package yall.corpus;

/** Where words begin and end. Positions are in chars. */
public final class Words {
  /** The answers of {@link #isWordChar} for the commonest characters. */
  private static final boolean[] LATIN_1 = new boolean[256];

  static {
    for (char c = 0; c < LATIN_1.length; c++) {
      LATIN_1[c] = isAnyWordChar(c);
    }
  }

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
    while (at < text.length() && goesOnWith(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Whether a whole word stands from {@code start} to {@code end}. */
  public static boolean isWhole(String text, int start, int end) {
    return beginsAt(text, start) && end(text, start) == end;
  }

  /** Whether the letter at {@code start} is the first of its word. */
  static boolean beginsAt(String text, int start) {
    int before = start - 1;
    while (before >= 0 && isAccent(text.charAt(before))) {
      before--;
    }
    return before < 0 || !isWordChar(text.charAt(before));
  }

  /** Whether a word that has come this far takes in the next character. */
  static boolean goesOnWith(char next) {
    return isWordChar(next) || isAccent(next);
  }

  static boolean isApostrophe(char c) {
    return c == '\'' || c == '’' || c == '‘' || c == 'ʼ' || c == '`' || c == '´';
  }

  /** A line break is none: it ends a phrase. */
  static boolean isSpace(char c) {
    return c == '\t' || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  public static boolean isWordChar(char c) {
    return c < LATIN_1.length ? LATIN_1[c] : isAnyWordChar(c);
  }

  private static boolean isAnyWordChar(char c) {
    return c == '_' || (Character.isLetterOrDigit(c) && !isApostrophe(c));
  }

  private static boolean isAccent(char c) {
    return c >= 0x300 && c <= 0x36f;
  }
}
