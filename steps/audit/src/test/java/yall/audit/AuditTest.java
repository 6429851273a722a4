package yall.audit;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Findings;
import yall.corpus.Findings.Count;
import yall.corpus.Findings.Overlap;
import yall.corpus.Plurality;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;
import yall.step.StepCommand;

class AuditTest {
  @TempDir Path folder;
  @TempDir Path out;

  @Test
  void theClassifierIsScoredOnRowsThatItWasNotFittedOn() throws IOException {
    String train = table("train", 40, i -> row(i, label(i), i % 2 == 0 ? "you'll" : "you"));
    String same = table("a", 40, i -> row(i, label(i), i % 2 == 0 ? "you'll" : "you"));
    String reversed = table("b", 40, i -> row(i, label(i), i % 2 == 0 ? "you" : "you'll"));

    assertThat(domain(train, "--test", same).classifier().accuracy()).isEqualTo(1);
    assertThat(domain(train, "--test", reversed).classifier().accuracy()).isZero();
  }

  @Test
  void neitherWordsNorACommonerClassHelpTheClassifier() throws IOException {
    String corpus =
        table(
            "c", 90, i -> i % 9 == 0 ? row(i, PLURAL, "you people") : row(i, SINGULAR, "you sir"));

    assertThat(domain(corpus).classifier())
        .isEqualTo(new Findings.Classifier("all", "all", 0.5, 0.5));
  }

  @Test
  void aCorpusIsCrossValidated() throws IOException {
    String corpus = table("c", 40, i -> row(i, label(i), i % 2 == 0 ? "You" : "you"));

    assertThat(domain(corpus).classifier().accuracy()).isCloseTo(1, within(1e-9));
    assertThat(domain(corpus).classifier().basicAccuracy()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void aFolderOfSplitsShowsItsOverlapAndLeftovers() throws IOException {
    List<Example> test =
        List.of(
            example("other", "YOU, 0!", "ann"),
            example("other", "you 1 @bo", null),
            example("other", "you know yall rock", "s2"));
    table("train", 4, i -> row(i, label(i), "you"));
    table("my.test", 3, test::get);

    Findings.Domain other = audit(folder.toString()).domains().get(1);

    assertThat(other.classifier()).isNull();
    assertThat(other.splits().get(0).overlap()).isEqualTo(Map.of("train", new Overlap(1, 1, 2)));
    assertThat(other.splits().get(0).forms()).isEqualTo(Map.of("y'all", 1L));
  }

  @Test
  void theAuthorsTwitterSplitsLeak() throws IOException {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), "yall-release");
    assumeTrue(Files.isDirectory(data));

    Findings.Domain twitter = domain(data.resolve("twitter").toString());

    Findings.Split test = twitter.splits().get(1);
    assertThat(twitter.classifier().basicAccuracy()).isCloseTo(0.627, within(0.01));
    assertThat(twitter.classifier().accuracy()).isGreaterThan(twitter.classifier().basicAccuracy());
    assertThat(test.examples()).isEqualTo(new Count(3_655, 3_716));
    assertThat(test.traces().get("plural_form").plural()).isBetween(230L, 290L);
    assertThat(test.traces().get("clitic").singular()).isBetween(280L, 300L);
    assertThat(test.overlap().get("dev").speaker()).isEqualTo(4_204);
    assertThat(test.overlap().get("dev").text()).isBetween(43L, 50L);
  }

  @Test
  void aSampleIsBlindBalancedRepeatableAndHoldsNoFormula() throws IOException {
    String corpus =
        table(
            "c",
            300,
            i ->
                new Example(
                    "e" + i,
                    "d",
                    "=1 you",
                    3,
                    6,
                    i < 30 ? PLURAL : SINGULAR,
                    "f",
                    null,
                    null,
                    "s"));
    audit(corpus, "--sample=20");
    List<String> lines = Files.readAllLines(out.resolve(Sample.FILE));

    assertThat(lines.get(0)).isEqualTo("\uFEFFid,text,judgement");
    assertThat(lines.subList(1, lines.size()))
        .hasSize(20)
        .allMatch(line -> line.endsWith("\",\"'=1 [[you]]\",\"\""))
        .filteredOn(line -> line.matches("\"e[12]?\\d\".*"))
        .hasSize(10);
    audit(corpus, "--sample=20");
    assertThat(Files.readAllLines(out.resolve(Sample.FILE))).isEqualTo(lines);
    audit(corpus, "--sample=20", "--seed=2");
    assertThat(Files.readAllLines(out.resolve(Sample.FILE))).isNotEqualTo(lines);
  }

  @Test
  void aFilledInSampleIsScoredWithAWilsonInterval() throws IOException {
    String corpus = table("c", 100, i -> row(i, SINGULAR, "you,\n\"sir\""));
    audit(corpus, "--sample=500");
    String sheet = Files.readString(out.resolve(Sample.FILE));
    for (int i = 0; i < 100; i++) {
      sheet =
          sheet.replaceFirst(
              ",\"\"\r\n", i < 70 ? ",S\r\n" : i < 95 ? ",plural\r\n" : ",unclear\r\n");
    }

    Quality quality = score(corpus, Files.writeString(folder.resolve("j.csv"), sheet))[0];

    assertThat(List.of(quality.judged(), quality.agreed(), quality.unclear()))
        .containsExactly(100L, 70L, 5L);
    assertThat(quality.low()).isCloseTo(0.6042, within(1e-4));
    assertThat(quality.high()).isCloseTo(0.7811, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ID;Text;Judgement\r\n;;\r\ne0;a,b;Singular\r\n\r\ne1;\"c;d\"; SINGULAR \r\ne2;;",
        "My sample\n\n\"judgment\"\t\"id\"\tnote\nsingular\te0\nsing\te1\tsure\n"
      })
  void aSheetSavedAnotherWayScoresTheSame(String sheet) throws IOException {
    String corpus = table("c", 4, i -> row(i, label(i), "you"));
    Path file = folder.resolve("j.csv");
    Quality[] plain =
        score(corpus, Files.writeString(file, "id,judgement\ne0,singular\ne1,singular\n"));

    assertThat(plain).extracting(Quality::share).containsExactly(1.0, 0.0);
    assertThat(score(corpus, Files.writeString(file, sheet))).isEqualTo(plain);
    assertThat(score(corpus, Files.writeString(file, sheet, UTF_16))).isEqualTo(plain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,judgement~e0,~~e1,yes | j.csv:4: 'yes' is no judgement",
        "id,judgement~e9,plural   | j.csv:2: no example has the id 'e9'",
        "id,judgement~e0,s~e0,s~e0,p | j.csv:3: 'e0' is judged twice",
        "id,judgement~e0,s~e1,\"p | j.csv:3: a quotation mark",
        "id,judgement~e0,         | has no judgement",
        "id,answer~e0,plural      | has no header"
      })
  void aBadSheetIsRefusedWithItsLine(String sheet, String message) throws IOException {
    String corpus = table("c", 4, i -> row(i, label(i), "you"));
    Path file = Files.writeString(folder.resolve("j.csv"), sheet.replace('~', '\n'));

    assertThatThrownBy(() -> score(corpus, file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--seed=1", "a --sample=0", "a --sample=1 --judged=j.csv"})
  void optionsThatMakeNoSenseAreAUsageError(String options) {
    assertThat(StepCommand.of(new Audit()).execute((options + " --out=" + out).split(" ")))
        .isEqualTo(2);
  }

  private static Plurality label(int i) {
    return i % 2 == 0 ? SINGULAR : PLURAL;
  }

  private static Example row(int i, Plurality label, String opening) {
    return new Example("e" + i, "d", opening + " " + i, 0, 3, label, "f", "s" + i, null, "s");
  }

  private static Example example(String domain, String text, String speaker) {
    return new Example(text, domain, text, 0, 3, PLURAL, "f", speaker, null, "s");
  }

  private String table(String name, int size, IntFunction<Example> row) throws IOException {
    Path file = folder.resolve(name + ".arrow");
    ExampleTable.write(file, IntStream.range(0, size).mapToObj(row).toList());
    return file.toString();
  }

  private Findings audit(String... args) throws IOException {
    CommandLine.populateCommand(new Audit(), args).run(out, Progress.SILENT);
    return Json.read(out.resolve(Findings.FILE), Findings.class);
  }

  private Findings.Domain domain(String... args) throws IOException {
    return audit(args).domains().get(0);
  }

  private Quality[] score(String corpus, Path sheet) throws IOException {
    audit(corpus, "--judged=" + sheet);
    return Json.read(out.resolve(Quality.FILE), Quality[].class);
  }
}
