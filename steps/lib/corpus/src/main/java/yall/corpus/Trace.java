package yall.corpus;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A mark that mining and masking leave on one class more than on the other. A model can score on
 * these without knowing anything of plurality.
 */
public enum Trace {
  /** A plural form still stands in the text. */
  PLURAL_FORM,
  /** The target is part of "you're" or "you'll": nobody writes "y'all're". */
  CLITIC,
  /** The text holds more than one "you". */
  SEVERAL_YOU,
  /** It holds more than two. */
  MANY_YOU,
  /** The target is not the first of them. */
  LATER_YOU,
  /** A post has words that only look like a plural form, as "y'all all day" has once masked. */
  LOOKALIKE,
  /** The target is written "You". */
  CAPITALISED,
  /** The target is written "YOU". */
  UPPER_CASE,
  /** The text repeats another's post, whose writer may have no word for the plural. */
  REPOST,
  /** A post is within a character of a length limit. Masking would have made it shorter. */
  AT_LIMIT,
  /** It is two or three characters short of one, as a full post is once "y'all" is masked. */
  NEAR_LIMIT,
  /** It is 4 to 14 short, as a full post is once a longer form is masked. */
  BELOW_LIMIT;

  /** Twitter's until 2017, Twitter's since, and Bluesky's. */
  private static final List<Integer> LIMITS = List.of(140, 280, 300);

  private static final Pattern REPOSTED = Pattern.compile("\\b(?:RT|[Rr]t)\\b|\\b[Vv]ia @");

  public static Set<Trace> of(Example example) {
    Set<Trace> traces = EnumSet.noneOf(Trace.class);
    Passage passage = Passage.of(example);
    String text = passage.text();

    int others = 0;
    for (Mention mention : PluralForms.mentions(text)) {
      if (isLeftover(mention, example, passage)) {
        traces.add(PLURAL_FORM);
      }
      if (mention.isLookalike() && isPost(example)) {
        traces.add(LOOKALIKE);
      }
      if (!holdsTarget(mention, passage)) {
        traces.add(++others == 1 ? SEVERAL_YOU : MANY_YOU);
      }
      if (mention.end() <= passage.start()) {
        traces.add(LATER_YOU);
      }
    }
    String rest = TextKey.unescaped(text.substring(passage.end()));
    if (rest.length() > 1
        && Words.isApostrophe(rest.charAt(0))
        && Character.isLetter(rest.charAt(1))) {
      traces.add(CLITIC);
    }
    if (Character.isUpperCase(text.charAt(passage.start()))) {
      traces.add(Character.isUpperCase(text.charAt(passage.end() - 1)) ? UPPER_CASE : CAPITALISED);
    }
    if (isPost(example)) {
      if (REPOSTED.matcher(text).find()) {
        traces.add(REPOST);
      }
      for (int limit : LIMITS) {
        int room = limit - text.codePointCount(0, text.length());
        if (room >= 0 && room <= 14) {
          traces.add(room <= 1 ? AT_LIMIT : room <= 3 ? NEAR_LIMIT : BELOW_LIMIT);
        }
      }
    }
    return traces;
  }

  /** The plural forms that give an example the trace {@link #PLURAL_FORM}. */
  public static List<String> leftoverForms(Example example) {
    Passage passage = Passage.of(example);
    return PluralForms.mentions(passage.text()).stream()
        .filter(mention -> isLeftover(mention, example, passage))
        .map(Mention::form)
        .toList();
  }

  /** Parallel text is not masked: "all of you" around its target is fair context. */
  private static boolean isLeftover(Mention mention, Example example, Passage passage) {
    return mention.isPluralForm() && (isPost(example) || !holdsTarget(mention, passage));
  }

  private static boolean holdsTarget(Mention mention, Passage passage) {
    return mention.start() < passage.end() && passage.start() < mention.end();
  }

  private static boolean isPost(Example example) {
    return example.speaker() != null;
  }

  /** Its name in {@code audit.json}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
