package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Findings;
import yall.corpus.Findings.Overlap;
import yall.runner.Steps;
import yall.step.Json;
import yall.step.StepCommand;

class CleanReleaseTest {
  @TempDir Path folder;

  @Test
  void theAuthorsTweetsDoNotLeakOnceImportedAndSplitWithTheDefaults() throws IOException {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), "yall-release");
    assumeTrue(Files.isDirectory(data));
    String stem = data + "/twitter/yall_balanced.";

    Path imported = run("import", stem + "dev.jsonl", stem + "test.jsonl");
    Path audit = run("audit", run("split", imported + "/examples.arrow").toString());

    Findings.Domain twitter =
        Json.read(audit.resolve(Findings.FILE), Findings.class).domains().get(0);
    assertThat(twitter.splits().get(0).examples().total()).isGreaterThan(7_000);
    assertThat(twitter.classifier().accuracy()).isLessThan(0.52);
    assertThat(twitter.splits()).allMatch(split -> split.forms().isEmpty());
    assertThat(twitter.splits().stream().flatMap(split -> split.overlap().values().stream()))
        .hasSize(3)
        .containsOnly(new Overlap(0, 0, 0));
  }

  private Path run(String step, String... files) {
    Path out = folder.resolve(step);
    String[] args =
        Stream.concat(Stream.of(files), Stream.of("--out=" + out)).toArray(String[]::new);
    assertThat(StepCommand.of(Steps.load().named(step).create()).execute(args)).isZero();
    return out;
  }
}
