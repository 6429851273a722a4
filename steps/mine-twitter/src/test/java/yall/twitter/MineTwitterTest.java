package yall.twitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Stats;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;
import yall.step.StepCommand;

class MineTwitterTest {
  private static final String TIME = "\t2010-01-02 03:04:05";

  @TempDir Path folder;

  @Test
  void aBareYouIsSingularOnlyFromSomeoneWhoWritesAPluralInAnyFile() throws IOException {
    String first = file("a", post(1, "see you soon") + post(2, "see you later") + post(1, "rain"));
    String second = file("b", post(1, "you know y'all beat you guys' record"));
    assertThat(mine("--posts", first, second))
        .containsExactly(
            new Example(
                "twitter:a:1", "twitter", "see you soon", 4, 7, SINGULAR, "you", "1", null, "a:1"),
            new Example(
                "twitter:b:1",
                "twitter",
                "you know you beat your record",
                9,
                12,
                PLURAL,
                "y'all",
                "1",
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
  void postsKeepTheirTabsAndLineBreaksAndLoseTheirEntities() throws IOException {
    String posts =
        post(1, "list:\n\n1\ttea &lt;3 &#99999999;\nfor y&#039;all")
            + post(1, "Y&apos;all $1 &#36;2");
    assertThat(mine("--posts", file("a", posts)))
        .extracting(Example::text, Example::source)
        .containsExactly(
            tuple("list:\n\n1\ttea <3 &#99999999;\nfor you", "a:1"), tuple("You $1 $2", "a:5"));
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
            + post(1, "you caf\ufffd")
            + post(1, "is it y'all's, do you know");
    mine("--posts", file("a", posts));
    assertThat(stats())
        .isEqualTo(
            new Stats(
                6,
                1,
                Map.of(
                    "malformed",
                    1L,
                    "no_you",
                    1L,
                    "author_without_plural",
                    1L,
                    "garbled",
                    1L,
                    "possessive",
                    1L),
                Map.of("plural", 1L, "singular", 0L),
                Map.of("y'all", 1L)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Austin, TX     | Austin, Texas | TX",
        "Erie,pa        | Erie          | PA",
        "Washington, D.C. | UT: 38.9,-77.0 | DC",
        "Austin, TX     | Reno, NV      |",
        "Indiana        | Leeds, UK     |"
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
    assertThat(mine("--posts", file("a", post(1, "yinz")), file("old/a", post(2, "yinz"))))
        .extracting(Example::id)
        .containsExactly("twitter:a:1", "twitter:a#2:1");
  }

  @Test
  void manyBlocksGiveTheSameBytesOnAnyNumberOfThreads() throws IOException {
    int count = PostFile.BLOCK_BYTES / 8;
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
        .hasMessageContainingAll("a.csv:1:", Block.FORMAT);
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
  void chengsFilesAreReadWholeAndMaskedCompletely() throws IOException {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), "cheng2010");
    assumeTrue(Files.isDirectory(data));
    List<Example> examples =
        mine(
            "--posts",
            data + "/training_set_tweets.txt",
            data + "/test_set_tweets.txt",
            "--users",
            data + "/training_set_users.txt",
            data + "/test_set_users.txt");
    assertThat(stats().records()).isEqualTo(16_704 + 3_496);
    assertThat(stats().dropped()).containsEntry("malformed", 0L);
    assertThat(examples)
        .anyMatch(example -> example.label() == PLURAL && example.state() != null)
        .noneMatch(example -> example.text().matches("(?is).*\\b(y'all|you guys|all of you)\\b.*"));
  }

  private static String post(int author, String text) {
    return author + "\t99\t" + text + TIME + "\n";
  }

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private List<Example> mine(String... args) throws IOException {
    return mine(new MineTwitter(), args);
  }

  private List<Example> mine(MineTwitter step, String... args) throws IOException {
    CommandLine.populateCommand(step, args).run(folder, Progress.SILENT);
    return ExampleTable.read(folder.resolve(ExampleTable.FILE));
  }

  private Stats stats() throws IOException {
    return Json.read(folder.resolve(Stats.FILE), Stats.class);
  }
}
