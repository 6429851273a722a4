package yall.predict;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.toSet;
import static yall.corpus.PluralForms.YOU;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import yall.step.UsageException;

/**
 * Spells out each confidently plural "you", so that a translation gets its number right.
 *
 * @param form what replaces "you", such as "you all" or "y'all"
 * @param threshold the least probability of plural at which it does
 */
public record Rewriter(String form, double threshold) {
  public static final Rewriter DEFAULT = new Rewriter("you all", 0.8);

  private static final String NUMBER = "two|three|four|five|six|seven|eight|nine|ten";

  /** After these words a "you" is plural as it stands, or is part of a compound: "thank-you". */
  private static final Pattern SETTLED_BEFORE =
      pattern(
          "(\\b(all|both|each|any|some|many|most|few|several|none|either|neither|those|rest|which"
              + "|(every)?one|%s)\\h+of\\h+|\\p{L}-)\\z".formatted(NUMBER));

  /** And before these: "you people", "you're all invited", "you-know-who". */
  private static final Pattern SETTLED_AFTER =
      pattern(
          "-\\p{L}|\\h+(people|kids|boys|men|women|gentlemen|%s)\\b".formatted(NUMBER)
              + "|(['’](re|ve|ll|d)|\\h+(are|were|have|had|will|would|can|could|should|must))?"
              + "\\h+(both|all(?!\\h+right\\b))\\b");

  /** How far {@link #SETTLED_BEFORE} looks back, in chars. */
  private static final int REACH = 40;

  private static final Pattern CONTRACTION = pattern("['’‘ʼ`´](\\p{L}+)");
  private static final Map<String, String> VERBS = Map.of("re", "are", "ve", "have", "ll", "will");

  public Rewriter {
    if (form.isBlank() || form.chars().anyMatch(Character::isISOControl)) {
      throw new UsageException("form must be a word or two, such as \"you all\" or \"y'all\".");
    }
    if (!(threshold >= 0 && threshold <= 1)) {
      throw new UsageException("threshold must be from 0 to 1, not " + threshold + ".");
    }
  }

  /** The text with no other change. {@code yous} is what a {@link YouClassifier} found in it. */
  public String rewrite(String text, List<You> yous) {
    Set<Integer> plural =
        yous.stream().filter(you -> you.plural() >= threshold).map(You::start).collect(toSet());
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (Occurrence you : Occurrence.in(text)) {
      if (plural.contains(you.span().start()) && mayChange(text, you)) {
        out.append(text, copied, you.index());
        copied = spellOut(text, you.index(), out);
      }
    }
    return out.append(text, copied, text.length()).toString();
  }

  /** A lookalike stays too, since "give you all two tickets" would say something else. */
  private static boolean mayChange(String text, Occurrence you) {
    int start = you.index();
    Matcher before = SETTLED_BEFORE.matcher(text).region(Math.max(0, start - REACH), start);
    return you.isOpen()
        && !you.mention().isLookalike()
        && !before.useTransparentBounds(true).find()
        && !SETTLED_AFTER.matcher(text).region(start + YOU.length(), text.length()).lookingAt();
  }

  /** Appends what replaces the "you" at {@code start}, and returns where the text goes on. */
  private int spellOut(String text, int start, StringBuilder out) {
    int end = start + YOU.length();
    String you = text.substring(start, end);
    Matcher contraction = CONTRACTION.matcher(text).region(end, text.length());
    if (!contraction.lookingAt()) {
      out.append(inCaseOf(you, form));
      return end;
    }
    String ending = contraction.group(1).toLowerCase(Locale.ROOT);
    if (VERBS.containsKey(ending)) {
      out.append(inCaseOf(you, form)).append(' ');
      out.append(inCaseOf(contraction.group(1), VERBS.get(ending)));
    } else if (!ending.equals("d")) {
      out.append(you).append(contraction.group());
    } else if (form.equals(DEFAULT.form)) {
      // It may be "had" or "would", so it stays: "you'd all".
      out.append(you).append(contraction.group()).append(inCaseOf(you, " all"));
    } else {
      out.append(inCaseOf(you, form)).append(contraction.group());
    }
    return contraction.end();
  }

  private static String inCaseOf(String model, String words) {
    if (model.equals(model.toUpperCase(Locale.ROOT))) {
      return words.toUpperCase(Locale.ROOT);
    }
    return Character.isUpperCase(model.charAt(0))
        ? Character.toUpperCase(words.charAt(0)) + words.substring(1)
        : words;
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, CASE_INSENSITIVE);
  }
}
