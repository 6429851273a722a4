package yall.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Stats;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;

class ImportTest {
  private static final String TWEET =
      """
      {"raw_tweet": "🎉 y'all know You guys rock", "min_ind": 13, "max_ind": 21, \
      "you_type": ";;;plural;;;", "you_str": "You guys", "user_id": "42"}""";
  private static final String SPEECH =
      """
      {"raw_tweet": "As all of you know &amp;", "min_ind": 10, "max_ind": 13, \
      "you_type": ";;;sing;;;", "you_str": "you"}""";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"all | 🎉 you know You rock | 11", "target | 🎉 y'all know You rock | 13"})
  void aTweetIsMaskedAndItsSpanFollows(String mask, String text, int start) throws IOException {
    Example example = read(file(TWEET), "--mask=" + mask).get(0);
    assertThat(example)
        .isEqualTo(
            new Example(
                example.id(),
                "twitter",
                text,
                start,
                start + 3,
                PLURAL,
                "you guys",
                "42",
                null,
                "rows.jsonl:1"));
  }

  @Test
  void aRowWithoutAUserStaysAsItIs() throws IOException {
    assertThat(read(file(SPEECH)))
        .extracting(Example::domain, Example::text, Example::start, Example::label)
        .containsExactly(tuple("europarl", "As all of you know &amp;", 10, SINGULAR));
  }

  @Test
  void theDomainCanBeNamed() throws IOException {
    assertThat(read(file(TWEET), "--domain=posts").get(0).domain()).isEqualTo("posts");
  }

  @Test
  void duplicatesAreKeptUnderIdsOfTheirOwn() throws IOException {
    String file = file("\ufeff" + SPEECH + "\r\n\r\n" + SPEECH);
    assertThat(read(file, file)).extracting(Example::id).hasSize(4).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "}         | ''        | not one whole JSON object",
        "}         | } {}      | not one whole JSON object",
        "raw_tweet | text      | 'raw_tweet'",
        "13        | 13.5      | 'min_ind'",
        "21        | 99        | mark no word",
        "13        | 14        | count them in code points",
        "plural    | dual      | you_type is"
      })
  void aBadRowIsRefusedWithItsLine(String good, String bad, String message) throws IOException {
    String file = file(TWEET + "\n" + TWEET.replace(good, bad));
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("rows.jsonl:2: ", message);
  }

  @Test
  void aFewBrokenLinesAndLookalikesCanBeSkippedButNotMany() throws IOException {
    String lookalike =
        TWEET
            .replace("You guys rock", "You all day")
            .replace("You guys", "You all")
            .replace("21", "20");
    String rows = (TWEET + "\n").repeat(10) + lookalike + "\n";

    assertThat(read(file(rows))).hasSize(11);
    assertThat(read(file(rows + "{cut"), "--keep-all=false")).hasSize(10);
    assertThat(Json.read(folder.resolve(Stats.FILE), Stats.class).dropped())
        .isEqualTo(Map.of("malformed", 1L, "lookalike", 1L));
    assertThatThrownBy(() -> read(file(rows + "{cut\n".repeat(6)), "--keep-all=false"))
        .hasMessageContainingAll("rows.jsonl:12: ", "too many");
  }

  @Test
  void anotherEncodingGivesTheSameExamples() throws IOException {
    String row = SPEECH.replace("know", "know, café");
    List<Example> expected = read(file(row));
    Path file = Files.writeString(folder.resolve("rows.jsonl"), row, StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> read(file.toString())).hasMessageContaining("not UTF-8");
    assertThat(read(file.toString(), "--encoding=latin1")).isEqualTo(expected);
  }

  @Test
  void theReleasedDevFileHasTheSharesOfFigure3() throws IOException {
    read(release().resolve("twitter/yall_balanced.dev.jsonl").toString());
    Stats stats = Json.read(folder.resolve(Stats.FILE), Stats.class);

    Map.of("you guys", 44.2, "y'all", 26.1, "you all", 21.0, "all of you", 4.5)
        .forEach(
            (form, share) ->
                assertThat(100.0 * stats.forms().get(form) / stats.labels().get("plural"))
                    .isCloseTo(share, within(0.1)));
  }

  @Test
  void aFileOfBlankLinesIsRefused() {
    assertThatThrownBy(() -> read(file("\n\n"))).isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "europarl/europarl.balanced.train.jsonl, 11250",
    "europarl/europarl.balanced.dev.jsonl, 1406",
    "europarl/europarl.balanced.test.jsonl, 1406",
    "twitter/yall_balanced.dev.jsonl, 7371",
    "twitter/yall_balanced.test.jsonl, 7371"
  })
  void theReleaseLosesNoRow(String name, int rows) throws IOException {
    Path data = release();
    List<String> lines = Files.readAllLines(data.resolve(name));
    List<Example> examples = read(data.resolve(name).toString());
    assertThat(examples).extracting(Example::id).hasSize(rows).doesNotHaveDuplicates();
    for (int i = 0; i < rows; i++) {
      Example example = examples.get(i);
      int start = example.text().offsetByCodePoints(0, example.start());
      assertThat(example.text().substring(start, start + 3)).isEqualToIgnoringCase("you");
      if (name.startsWith("europarl")) {
        assertThat(example.text())
            .isEqualTo(Json.MAPPER.readTree(lines.get(i)).get("raw_tweet").asText());
      } else {
        assertThat(example.text()).doesNotContainPattern("(?i)\\b(y'all|you guys|all of you)\\b");
      }
    }
  }

  private static Path release() {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), "yall-release");
    assumeTrue(Files.isDirectory(data));
    return data;
  }

  private String file(String content) throws IOException {
    return Files.writeString(folder.resolve("rows.jsonl"), content).toString();
  }

  private List<Example> read(String... args) throws IOException {
    CommandLine.populateCommand(new Import(), args).run(folder, Progress.SILENT);
    return ExampleTable.read(folder.resolve(ExampleTable.FILE));
  }
}
