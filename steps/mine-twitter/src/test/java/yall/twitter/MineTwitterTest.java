package yall.twitter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.step.InputException;
import yall.step.Sha256;
import yall.step.StepCommand;

class MineTwitterTest extends Mining {
  private static final String ONE = Sha256.of("1").substring(0, 16);

  @Test
  void aBareYouIsSingularOnlyFromSomeoneWhoWritesAPluralInAnyFile() throws IOException {
    String first = file("a", post(1, "see you soon") + post(2, "see you later") + post(1, "rain"));
    String second = file("b", post(1, "you know y'all beat you guys' record"));
    assertThat(mine("--posts", first, second))
        .containsExactly(
            new Example(
                "twitter:a:1", "twitter", "see you soon", 4, 7, SINGULAR, "you", ONE, null, "a:1"),
            new Example(
                "twitter:b:1",
                "twitter",
                "you know you beat your record",
                9,
                12,
                PLURAL,
                "y'all",
                ONE,
                null,
                "b:1"));
  }

  @Test
  void targetMaskingKeepsTheOtherForms() throws IOException {
    assertThat(mine("--mask", "target", "--posts", file("a", post(1, "y'all know you guys rock"))))
        .extracting(Example::text)
        .containsExactly("you know you guys rock");
  }

  @Test
  void postsSpanLinesAndLoseTheirEntities() throws IOException {
    String posts =
        post(1, "list:\n\n1\ttea &lt;3 &#99999999;\nfor y&#039;all")
            + post(1, "Y&apos;all $1 &#36;2");
    assertThat(mine("--posts", file("a", posts)))
        .extracting(Example::text, Example::source)
        .containsExactly(
            tuple("list:\n1 tea <3 &#99999999;\nfor you", "a:1"), tuple("You $1 $2", "a:5"));
  }

  @Test
  void aFileSavedOnWindowsGivesTheSameExamples() throws IOException {
    String clean = post(1, "hi\ny'all") + post(1, "thank you");
    List<Example> expected = mine("--posts", file("a", clean));
    String saved = "\ufeff" + clean.strip().replace("\n", "\r\n");
    assertThat(mine("--posts", file("a", saved))).hasSize(2).isEqualTo(expected);
    assertThat(mine("--posts", file("a", clean + "\n\t\t\t\n"))).isEqualTo(expected);
  }

  @Test
  void everyRecordIsKeptOrDroppedForOneReason() throws IOException {
    String posts =
        post(1, "hi y'all")
            + "2\t9\tcut off before you guys\n"
            + post(1, "nothing here")
            + post(2, "and you")
            + post("[deleted]", "bye y'all")
            + post(1, "you caf\ufffd")
            + post(1, "is it y'all's, do you know");
    mine("--posts", file("a", posts));
    assertThat(stats().records()).isEqualTo(7);
    assertThat(stats().forms()).isEqualTo(Map.of("y'all", 1L));
    assertThat(stats().dropped().entrySet())
        .filteredOn(reason -> reason.getValue() == 1)
        .extracting(Map.Entry::getKey)
        .containsExactly(
            "anonymous", "author_without_plural", "garbled", "malformed", "no_you", "possessive");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Austin, TX     | Austin, Texas | TX",
        "Erie,pa        | Erie          | PA",
        "Washington, D.C. | UT: 38.9,-77.0 | DC",
        "Austin, TX     | Reno, NV      |",
        "Glasgow        | Leeds, UK     |"
      })
  void aStateIsGivenOnlyWhereItIsNamedWithoutConflict(String one, String other, String state)
      throws IOException {
    String users = file("users", "1\t" + one + "\r\n1\t" + other + "\r\n1\t" + one);
    assertThat(mine("--posts", file("a", post(1, "hi y'all")), "--users", users).get(0).state())
        .isEqualTo(state);
  }

  @Test
  void idsDifferBetweenFilesOfOneName() throws IOException {
    Files.createDirectory(folder.resolve("old"));
    assertThat(mine("--posts", file("a", post(1, "yinz")), file("old/a", post(2, "hi yinz"))))
        .extracting(Example::id)
        .containsExactly("twitter:a:1", "twitter:a#2:1");
  }

  @Test
  void manyBlocksGiveTheSameBytesOnAnyNumberOfThreads() throws IOException {
    int count = PostReader.BATCH_BYTES / 8;
    StringBuilder posts = new StringBuilder();
    for (int i = 0; i < count; i++) {
      posts.append(post(i % 100, i + "\n" + (i < count - 100 ? "thank you" : "thank y'all")));
    }
    String file = file("a", posts.toString());
    List<Example> examples = mine(new MineTwitter(1), "--posts", file);
    byte[] table = Files.readAllBytes(folder.resolve(ExampleTable.FILE));
    assertThat(examples)
        .extracting(Example::source)
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> "a:" + (2 * i + 1)).toList());
    mine(new MineTwitter(5), "--posts", file);
    assertThat(folder.resolve(ExampleTable.FILE)).hasBinaryContent(table);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 100_000})
  void anotherFormatIsRefused(int lines) throws IOException {
    String csv = file("a.csv", "1,2,hi y'all\n".repeat(lines));
    assertThatThrownBy(() -> mine("--posts", csv))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.csv:1:", "--text-column");
  }

  @Test
  void recordsThatEndInABareCrAreNotTakenForOnePost() throws IOException {
    String file = file("a", (post(1, "hi y'all") + post(2, "hi you")).replace('\n', '\r'));
    assertThatThrownBy(() -> mine("--posts", file)).hasMessageContaining("LF or CRLF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n\n"})
  void anEmptyFileLeavesNoOutput(String content) throws IOException {
    Path out = folder.resolve("out");
    assertThat(
            StepCommand.of(new MineTwitter())
                .execute("--posts", file("a", content), "--out=" + out))
        .isEqualTo(3);
    assertThat(out).doesNotExist();
  }

  @Test
  void realSpellingsGiveFarMorePluralsAndNoneIsLeft() throws IOException {
    mine("--posts", corpus("cheng2010"), "--forms=paper");
    double paper = stats().labels().get("plural");
    assertThat(mine("--posts", corpus("cheng2010")))
        .noneMatch(e -> e.text().matches("(?is).*(?<!#)\\b(y'?a'?ll|you guys|all of you)\\b.*"));
    assertThat(stats().labels().get("plural") / paper).isGreaterThanOrEqualTo(1.7);
  }

  @Test
  void namesLinksAndSpacingAreMadeUniform() throws IOException {
    String text =
        " @ann_1  (@bo.bsky.social's) u/cyd di@mail.example: are\u00a0yall \n\n at"
            + " https://a.example/x?y=1, bit.ly/yall or www.b.example?\t#go";
    assertThat(mine("--posts", file("a", post(1, text))))
        .extracting(Example::text)
        .containsExactly("@user (@user's) @user @user: are you\nat http, http or http? #go");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RT @ann: love you guys          | repost
          so true rt @ann love you        | repost
          love you guys (via @ann)        | repost
          miss you all day                | no_pronoun
          thank you all the time          | no_pronoun
          sending thank yous              | no_pronoun
          check yall phones               | possessive
          if you can't sleep, read        | no_single_addressee
          you must see http://a.example   | no_single_addressee
          @ann & @bo see you              | no_single_addressee
          @ann some of you are late       | no_single_addressee
          ARE Y'ALL IN?!                  | duplicate
          """)
  void aDoubtfulPostIsDroppedUnlessTheRuleIsThePapers(String text, String reason)
      throws IOException {
    String posts = file("a", post(1, "are yall in") + post(1, text));
    assertThat(mine("--posts", posts)).hasSize(1);
    assertThat(stats().dropped()).containsEntry(reason, 1L);
    assertThat(mine("--posts", posts, "--rule=paper")).hasSize(2);
  }

  @Test
  void aReplyIsSaidToOnePersonAndSoIsAnyPostIfNoAddresseeIsAskedFor() throws IOException {
    String posts = file("a", post(1, "yall") + post(1, "@ann if you can") + post(1, "if you must"));
    assertThat(mine("--posts", posts)).extracting(Example::source).containsExactly("a:1", "a:2");
    assertThat(mine("--posts", posts, "--addressed=false")).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"RT @ann: hi yall", "miss you all day", "bit.ly/yall", "ye olde shop"})
  void wordsThatAreNotTheirOwnPluralDoNotMakeASpeaker(String text) throws IOException {
    assertThat(mine("--posts", file("a", post(1, text) + post(1, "see you")))).isEmpty();
  }

  @Test
  void aUsersListReplacesTheForms() throws IOException {
    String posts = file("a", post(1, "are UNUUU in") + post(2, "are yall in"));
    assertThat(mine("--posts", posts, "--form-list", file("forms", "# Jamaica\nunu: unu+\n")))
        .extracting(Example::text, Example::form)
        .containsExactly(tuple("are YOU in", "unu"));
    assertThatThrownBy(() -> mine("--posts", posts, "--form-list", file("forms", "unu\ny.*")))
        .hasMessageContaining("forms:2:");
  }

  @Test
  void anyTextGivesAYouThatIsMaskedForGoodOnAnyNumberOfThreads() throws IOException {
    String[] pieces =
        ("you|You|YALL|y’all|y&#39;all|ya'll|all|of|both|guys|u|two|day|thank|'s|'|@ann|@|#|.|-|RT|a.com"
                + "|http://|&amp;|🎉|é|İ|\u200b|\u00a0|\t|\n| | | | | | | | | | ")
            .split("\\|", -1);
    Random random = new Random(1);
    StringBuilder posts = new StringBuilder();
    for (int i = 0; i < 20_000; i++) {
      String text =
          random
              .ints(random.nextInt(14), 0, pieces.length)
              .mapToObj(n -> pieces[n])
              .collect(joining());
      posts.append(post(random.nextInt(3000), text));
    }
    String file = file("a", posts.toString());
    List<Example> examples = mine(new MineTwitter(1), "--posts", file);
    assertThat(stats().records()).isEqualTo(20_000);
    assertThat(examples)
        .hasSizeGreaterThan(1000)
        .isEqualTo(mine(new MineTwitter(5), "--posts", file));
    for (Example example : examples) {
      String text = example.text();
      Passage passage =
          new Passage(
              text,
              text.offsetByCodePoints(0, example.start()),
              text.offsetByCodePoints(0, example.end()));
      assertThat(passage.target()).as(text).isEqualToIgnoringCase("you");
      assertThat(Masking.ALL.apply(passage)).isEqualTo(passage);
    }
  }
}
