package yall.twitter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import yall.corpus.Example;
import yall.corpus.Masking;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;
import yall.corpus.Tally;

/**
 * The paper's rule: someone who has a word for the plural is taken to mean the singular by a bare
 * "you".
 *
 * @param speakers everyone who wrote a plural form at least once
 * @param states postal codes by author
 */
record DialectRule(
    Set<String> speakers, Map<String, String> states, String domain, Masking masking) {
  static final PluralForms FORMS = PluralForms.PAPER.literal();
  private static final char REPLACEMENT_CHARACTER = 0xfffd;

  /** What some posts gave. */
  record Mined(List<Example> examples, Tally<Drop> tally) {}

  /** The authors of those posts that hold a plural form. */
  static Set<String> speakers(List<Post> posts) {
    Set<String> speakers = new HashSet<>();
    for (Post post : posts) {
      if (post.mayHoldYou()
          && !speakers.contains(post.author())
          && FORMS.find(post.text()).stream().anyMatch(Mention::isPluralForm)) {
        speakers.add(post.author());
      }
    }
    return speakers;
  }

  Mined mine(List<Post> posts, String fileName) {
    Mined mined = new Mined(new ArrayList<>(), new Tally<>(Drop.class));
    for (Post post : posts) {
      judge(post, fileName, mined.examples()).ifPresent(mined.tally()::drop);
    }
    mined.examples().forEach(mined.tally()::keep);
    return mined;
  }

  /** Adds the post's example to {@code kept}, or returns why it has none. */
  private Optional<Drop> judge(Post post, String fileName, List<Example> kept) {
    String author = post.author();
    if (!speakers.contains(author)) {
      return Optional.of(Drop.AUTHOR_WITHOUT_PLURAL);
    }
    String text = post.mayHoldYou() ? post.text() : "";
    List<Mention> mentions = FORMS.find(text);
    if (mentions.isEmpty()) {
      return Optional.of(Drop.NO_YOU);
    }
    if (text.indexOf(REPLACEMENT_CHARACTER) >= 0) {
      return Optional.of(Drop.GARBLED);
    }
    boolean plural = mentions.stream().anyMatch(Mention::isPluralForm);
    Mention target =
        mentions.stream()
            .filter(mention -> mention.isPluralForm() == plural && !mention.isPossessive())
            .findFirst()
            .orElse(null);
    if (target == null) {
      return Optional.of(Drop.POSSESSIVE);
    }

    Passage passage = new Passage(text, target.start(), target.end());
    String source = fileName + ":" + post.line();
    kept.add(
        (plural ? masking.apply(passage, FORMS) : passage)
            .toExample(
                domain + ":" + source,
                domain,
                plural ? Plurality.PLURAL : Plurality.SINGULAR,
                target.form(),
                author,
                states.get(author),
                source));
    return Optional.empty();
  }
}
