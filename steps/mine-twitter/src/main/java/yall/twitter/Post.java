package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import yall.corpus.ByteSearch;

/** One post, as a view of its file's bytes: most posts are dropped without being decoded. */
final class Post {
  private static final Pattern ENTITY = Pattern.compile("&#?\\w+;");

  private final byte[] bytes;
  private final int start;
  private final int textStart;
  private final int textEnd;
  private final long line;

  Post(byte[] bytes, int start, int textStart, int textEnd, long line) {
    this.bytes = bytes;
    this.start = start;
    this.textStart = textStart;
    this.textEnd = textEnd;
    this.line = line;
  }

  /** The line that it begins on. */
  long line() {
    return line;
  }

  String author() {
    int end = ByteSearch.find(bytes, start, textStart, '\t');
    return new String(bytes, start, end - start, UTF_8).strip();
  }

  boolean mayHoldYou() {
    return DialectRule.FORMS.mayOccur(bytes, textStart, textEnd);
  }

  /** The text as its readers saw it. Bytes that are not UTF-8 become U+FFFD. */
  String text() {
    String text = new String(bytes, textStart, textEnd - textStart, UTF_8).replace("\r\n", "\n");
    return text.indexOf('&') < 0 ? text : ENTITY.matcher(text).replaceAll(Post::unescape);
  }

  private static String unescape(MatchResult match) {
    String entity = match.group();
    try {
      // HTML 4 lacks &apos;.
      return Matcher.quoteReplacement(
          entity.equals("&apos;") ? "'" : StringEscapeUtils.unescapeHtml4(entity));
    } catch (IllegalArgumentException beyondUnicode) {
      return entity;
    }
  }
}
