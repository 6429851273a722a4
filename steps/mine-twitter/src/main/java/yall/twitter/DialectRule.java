package yall.twitter;

import java.util.List;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;

/**
 * The paper's idea: someone who has a word for the plural is taken to mean the singular by a bare
 * "you".
 *
 * @param addressed whether a singular must also show that it is said to one person
 */
record DialectRule(Rule rule, PluralForms forms, boolean addressed) {
  private static final char REPLACEMENT_CHARACTER = 0xfffd;

  /** Names that stand for many people, or for none. */
  private static final List<String> NOBODY =
      List.of("", "[deleted]", "[removed]", "anonymous", "automoderator", "null", "none", "nan");

  /** What a post by someone with a plural form gives. */
  sealed interface Verdict {}

  record Dropped(Drop reason) implements Verdict {}

  /** The text is not yet masked. */
  record Labelled(Passage passage, Plurality label, String form) implements Verdict {}

  boolean isAnonymous(String author) {
    if (rule == Rule.CLEAN) {
      for (String name : NOBODY) {
        if (name.equalsIgnoreCase(author)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the post shows that its author has a word for the plural. */
  boolean showsPlural(Post post) {
    if (!post.mayHoldPlural(forms)) {
      return false;
    }
    String text = PostText.decoded(post.text());
    if (!hasPlural(forms.find(text))) {
      return false;
    }
    if (rule == Rule.PAPER) {
      return true;
    }
    String tidied = PostText.tidied(text);
    return hasPlural(forms.find(tidied)) && !isRepost(post, tidied);
  }

  Verdict judge(Post post) {
    boolean clean = rule == Rule.CLEAN;
    String decoded = PostText.decoded(post.text());
    String text = clean ? PostText.tidied(decoded) : decoded;
    List<Mention> mentions = forms.find(text);
    if (mentions.isEmpty()) {
      return new Dropped(Drop.NO_YOU);
    }
    if (clean && isRepost(post, text)) {
      return new Dropped(Drop.REPOST);
    }
    if (text.indexOf(REPLACEMENT_CHARACTER) >= 0) {
      return new Dropped(Drop.GARBLED);
    }
    boolean plural = hasPlural(mentions);
    Mention target = null;
    for (Mention mention : mentions) {
      if (mention.isLookalike()) {
        return new Dropped(Drop.NO_PRONOUN);
      }
      if (target == null && mention.isPluralForm() == plural && !mention.isPossessive()) {
        target = mention;
      }
    }
    if (target == null) {
      return new Dropped(Drop.POSSESSIVE);
    }
    if (clean && addressed && !plural && !Addressee.isOnePerson(text, post.kind())) {
      return new Dropped(Drop.NO_SINGLE_ADDRESSEE);
    }
    return new Labelled(
        new Passage(text, target.start(), target.end()),
        plural ? Plurality.PLURAL : Plurality.SINGULAR,
        target.form());
  }

  private static boolean hasPlural(List<Mention> mentions) {
    for (Mention mention : mentions) {
      if (mention.isPluralForm()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isRepost(Post post, String tidied) {
    return post.kind() == Post.Kind.REPOST || PostText.isRepost(tidied);
  }
}
