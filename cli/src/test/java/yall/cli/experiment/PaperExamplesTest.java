package yall.cli.experiment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.runner.Steps;
import yall.runner.record.Task;
import yall.step.Sha256;
import yall.step.StepCommand;

/** Pins what the paper experiments' own options make, so that no better default changes it. */
class PaperExamplesTest {
  private static final Path ROOT = Path.of(System.getProperty("yall.root"));
  private static final Path SAMPLE = ROOT.resolve("experiments/sample");
  private static final Steps STEPS = Steps.load();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "twitter, mine-twitter, --posts=@/tweets.txt, --users=@/users.txt,"
        + " 82db61c8b00ebbc3 f596f0b2083f7233 93fc2dd23742e7c8",
    "europarl, align-europarl, --english=@/europarl.en, --foreign=@/europarl.es,"
        + " afdeae1165088b8d b2526dd2190fd7c8 93478ccc3526f6fe"
  })
  void theSampleIsSplitAsEver(
      String domain, String miner, String first, String second, String digests) throws IOException {
    Stream<String> files = Stream.of(first, second).map(flag -> flag.replace("@", SAMPLE + ""));
    Path mined = run("paper", miner, files).resolve(ExampleTable.FILE);
    Path splits = run("paper", "split-" + domain, Stream.of(mined.toString()));

    List<String> found = new ArrayList<>();
    for (Part part : Part.values()) {
      found.add(digest(splits.resolve(part.key() + ".arrow"), PaperExamplesTest::row));
    }
    assertThat(String.join(" ", found)).isEqualTo(digests);
  }

  @ParameterizedTest
  @CsvSource({
    "twitter, yall_balanced, dev test, 37ab3de845107225",
    "europarl, europarl.balanced, train dev test, 594df045df18f4fd"
  })
  void theReleaseIsImportedAsEver(String domain, String stem, String parts, String digest)
      throws IOException {
    String data = System.getenv().getOrDefault("YALL_TEST_DATA", ROOT + "/../shared/data");
    Path release = Path.of(data, "yall-release", domain);
    assumeTrue(Files.isDirectory(release));
    Stream<String> files =
        Stream.of(parts.split(" ")).map(part -> release + "/" + stem + "." + part + ".jsonl");

    Path table = run("paper-release", "import-" + domain + "-test", files);

    assertThat(
            digest(
                table.resolve(ExampleTable.FILE),
                example -> row(example) + "\t" + example.id() + "\t" + example.speaker()))
        .isEqualTo(digest);
  }

  /** Runs a task of a bundled experiment on other inputs. */
  private Path run(String experiment, String name, Stream<String> inputs) throws IOException {
    Path file = ROOT.resolve("experiments/" + experiment + ".yaml");
    Task task =
        Planner.plan(new ExperimentReader(STEPS).read(file, List.of()), Map.of()).stream()
            .filter(planned -> planned.name().equals(name))
            .findFirst()
            .orElseThrow();
    Path out = folder.resolve(name);
    List<String> args = new ArrayList<>(List.of("--out=" + out));
    task.options().forEach((option, value) -> args.add("--" + option + "=" + value));
    inputs.forEach(args::add);
    int status =
        StepCommand.of(STEPS.named(task.step()).create()).execute(args.toArray(String[]::new));
    assertThat(status).isZero();
    return out;
  }

  private static String digest(Path table, Function<Example, String> row) throws IOException {
    String rows = ExampleTable.read(table).stream().map(row).collect(joining("\n", "", "\n"));
    return Sha256.of(rows).substring(0, 16);
  }

  private static String row(Example e) {
    return "%s\t%s\t%s\t%s\t%s\t%s"
        .formatted(e.text(), e.start(), e.end(), e.label().label(), e.form(), e.source());
  }
}
