package yall.twitter;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import yall.corpus.Words;

/** Turns the stored text of a post into the text of an example. */
final class PostText {
  static final String USER = "@user";
  static final String LINK = "http";

  private static final Pattern ENTITY = Pattern.compile("&#?\\w+;");
  private static final String SUFFIX =
      "\\.(?:com|org|net|edu|gov|social|app|io|ly|co|tv|fm|gl|gd|(?:me|us|be|im|it|to)(?=/))\\b";
  private static final String DOMAIN = "[\\w-]++(?:\\.[\\w-]++){0,4}?" + SUFFIX;
  private static final String PATH = "(?:\\S*[^\\s.,;:!?)\\]\"'”’])?";
  private static final Pattern LINKS =
      Pattern.compile(
          "(?i)(?:https?://|\\bwww\\.(?=\\w))%s|(?<![\\w@-])(?<!\\w\\.)%s(?:/%s)?"
              .formatted(PATH, DOMAIN, PATH));

  /** An address, a Bluesky or Twitter handle, or a Reddit name. */
  private static final Pattern NAMES =
      Pattern.compile(
          "(?i)(?<![\\w.+-])(?:[\\w.+-]++@[\\w-]++\\.[\\w.-]*\\w)|@%s|@\\w++|(?<![\\w/])/?u/[\\w-]{3,}"
              .formatted(DOMAIN));

  /** "RT @name", "via @name", or a text in quotes that opens with a name. */
  private static final Pattern CREDIT =
      Pattern.compile("(?:(?i:\\b(?:rt|mt|retweet|via))|RT)\\W{0,3}@user|[\"“]@user:");

  private PostText() {}

  /** The text as its readers saw it. */
  static String decoded(String stored) {
    String text = stored.indexOf('\r') < 0 ? stored : stored.replace("\r\n", "\n");
    return text.indexOf('&') < 0 ? text : ENTITY.matcher(text).replaceAll(PostText::unescape);
  }

  /** The text with one space or line break between words, and without names or links. */
  static String tidied(String text) {
    StringBuilder tidy = new StringBuilder(text.length() + USER.length());
    int copied = 0;
    for (int at = 0; at < text.length(); ) {
      int gap = at;
      boolean lineBreak = false;
      for (; at < text.length() && isBlank(text.charAt(at)); at++) {
        lineBreak |= text.charAt(at) == '\n' || text.charAt(at) == '\r';
      }
      boolean atEdge = gap == 0 || at == text.length();
      if (atEdge || at > gap + 1 || text.charAt(gap) != ' ') {
        tidy.append(text.substring(copied, gap)).append(atEdge ? "" : lineBreak ? "\n" : " ");
        copied = at;
      }
      int start = at;
      boolean marked = false;
      for (; at < text.length() && !isBlank(text.charAt(at)); at++) {
        marked |= mayMarkAName(text, at);
      }
      if (marked) {
        tidy.append(text.substring(copied, start)).append(anonymous(text.substring(start, at)));
        copied = at;
      }
    }
    return tidy.append(text.substring(copied)).toString();
  }

  /** Whether a tidied text passes on what another wrote. */
  static boolean isRepost(String text) {
    // The pattern is slow, so it is tried only where it could match.
    for (int name = text.indexOf(USER, 1); name > 0; name = text.indexOf(USER, name + 1)) {
      int end = Math.min(name + USER.length() + 1, text.length());
      int start = Math.max(0, name - "retweet - ".length());
      if (CREDIT.matcher(text).region(start, end).useTransparentBounds(true).find()) {
        return true;
      }
    }
    return text.contains("RT:")
        || (text.regionMatches(true, 0, "rt", 0, 2) && Words.end(text, 0) == 2);
  }

  private static boolean mayMarkAName(String text, int at) {
    char c = text.charAt(at);
    return (c == '@' || c == '/' || c == '.')
        && at + 1 < text.length()
        && Words.isWordChar(text.charAt(at + 1))
        && (c != '.' || (at > 0 && text.charAt(at - 1) != '.'));
  }

  private static String anonymous(String word) {
    // Nearly all are one plain name or link, which need no pattern.
    if (word.charAt(0) == '@' && Words.next(word, Words.end(word, 1)) == word.length()) {
      return USER + word.substring(Words.end(word, 1));
    }
    if (word.startsWith("http://") && Words.isWordChar(word.charAt(word.length() - 1))) {
      return LINK;
    }
    return NAMES.matcher(LINKS.matcher(word).replaceAll(LINK)).replaceAll(USER);
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || (c >= 0xa0 && (Character.isSpaceChar(c) || c == 0x200b || c == 0xfeff));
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
