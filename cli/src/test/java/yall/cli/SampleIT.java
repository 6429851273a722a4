package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;
import yall.step.Json;

/** The sample with its real encoder, trained in full once; each test then runs it again. */
class SampleIT {
  private static Launcher yall;
  private static Exit first;

  @BeforeAll
  static void runTheSample(@TempDir Path folder) throws Exception {
    yall = new Launcher(Files.createDirectory(folder.resolve("my work")), Map.of());
    first = yall.run("run", "sample", "--json");
    assertThat(first.status()).as(first.err()).isZero();
  }

  @Test
  void jsonHoldsTheTasksTheWholeMatrixAndTheReport() throws Exception {
    JsonNode json = first.json();

    assertThat(first.tasks("ran")).hasSize(18).hasSize(json.required("tasks").size());
    assertThat(json.required("tasks").findValuesAsText("step"))
        .containsOnly(
            "mine-twitter",
            "align-europarl",
            "split",
            "decontaminate",
            "audit",
            "fetch",
            "finetune",
            "evaluate",
            "report");
    assertThat(json.required("results"))
        .allSatisfy(
            result -> {
              assertThat(result.required("seed").intValue()).isEqualTo(1);
              assertThat(result.required("accuracy").doubleValue()).isBetween(0.01, 1.0);
              assertThat(result.required("examples").intValue()).isPositive();
            })
        .extracting(row -> row.required("train").asText() + ">" + row.required("test").asText())
        .containsExactly(
            "twitter>twitter",
            "twitter>europarl",
            "europarl>twitter",
            "europarl>europarl",
            "twitter+europarl>twitter",
            "twitter+europarl>europarl");
    assertThat(Path.of(json.required("report").asText())).content().contains("model-written");
    assertThat(first.err()).doesNotContain("WARNING", "SLF4J", "\tat ");
  }

  @Test
  void theRunRecordHasTheSourcesTheEnvironmentAndTheEnding() throws Exception {
    Path record = yall.store().resolve("runs").resolve(first.json().required("run").asText());
    JsonNode run = Json.read(record.resolve("run.json"), JsonNode.class);

    assertThat(run.required("sources").fieldNames())
        .toIterable()
        .containsOnly("tweets.txt", "users.txt", "europarl.en", "europarl.es");
    assertThat(run.required("environment").fieldNames())
        .toIterable()
        .contains("git-commit", "git-dirty", "java", "os");
    assertThat(record.resolve("ending.json")).content().contains("FINISHED");
  }

  @Test
  void aSecondRunReusesEveryTask() throws Exception {
    Exit second = yall.run("run", "sample", "--json");

    assertThat(second.tasks("cached")).isEqualTo(first.tasks("ran"));
    assertThat(second.json().get("results")).isEqualTo(first.json().get("results"));
    assertThat(second.json().get("run")).isNotEqualTo(first.json().get("run"));
  }

  @Test
  void withoutJsonTheReportIsPrinted() throws Exception {
    Path report = Path.of(first.json().required("report").asText());

    assertThat(yall.run("run", "sample").out())
        .contains(Files.readString(report.resolveSibling("report.txt")), "Report: " + report);
  }

  @Test
  void aChangedLearningRateMinesNothingAgain() throws Exception {
    Exit changed =
        yall.run(
            "run", "sample", "--json", "--set=finetune.learning-rate=5e-5", "--set=train=europarl");

    assertThat(changed.tasks("cached"))
        .containsExactly(
            "mine-twitter",
            "split-twitter",
            "align-europarl",
            "split-europarl",
            "decontaminate-twitter",
            "decontaminate-europarl",
            "audit",
            "fetch-model");
    assertThat(changed.tasks("ran")).contains("finetune-europarl-seed-1");
  }

  @Test
  void aSweepSharesTheDataAndGivesTheResultsOfItsWinnerOnDev() throws Exception {
    Exit sweep =
        yall.run(
            "run",
            "sample",
            "--json",
            "--set=train=twitter",
            "--set=seeds=1,2",
            "--set=finetune.learning-rate=1e-6,1e-3",
            "--set=finetune.epochs=1",
            "--set=finetune.freeze=5");

    assertThat(sweep.tasks("cached")).contains("mine-twitter", "split-twitter", "fetch-model");
    JsonNode recipes = sweep.json().required("sweep");
    assertThat(recipes.findValuesAsText("winner")).containsExactly("false", "true");
    assertThat(recipes.at("/1/dev_accuracy").doubleValue())
        .isGreaterThan(recipes.at("/0/dev_accuracy").doubleValue());
    assertThat(sweep.json().required("results").findValuesAsText("recipe"))
        .hasSize(4)
        .containsOnly("2");
  }

  @Test
  void aSecondSeedFindsTheFrozenLayersWorkAndGivesTheBytesThatItWouldAlone() throws Exception {
    String run =
        "run sample --json --set=train=twitter --set=finetune.freeze=4 --set=finetune.dropout=0"
            + " --set=finetune.epochs=2 --set=seeds=";
    assertThat(yall.run((run + "1").split(" ")).status()).isZero();
    Map<Path, Object> kept = memo();
    assertThat(kept.keySet().toString()).contains("memo/finetune/", "memo/evaluate/");

    assertThat(yall.run((run + "2").split(" ")).tasks("ran")).contains("finetune-twitter-seed-2");
    assertThat(memo()).isEqualTo(kept);

    // A forced task has no memo. Were its bytes different, the report would run again.
    Exit alone = yall.run((run + "2 --force=finetune,evaluate").split(" "));
    assertThat(alone.tasks("ran")).contains("finetune-twitter-seed-2");
    assertThat(alone.tasks("cached")).contains("report");
  }

  /** Each file of the memo with its inode, which a value that is kept again does not have. */
  private static Map<Path, Object> memo() throws IOException {
    Map<Path, Object> files = new HashMap<>();
    for (File file : FileUtils.listFiles(yall.store().resolve("memo").toFile(), null, true)) {
      files.put(file.toPath(), Files.getAttribute(file.toPath(), "fileKey"));
    }
    return files;
  }

  @Test
  void aDamagedFileIsMadeAgainAndNothingAfterIt() throws Exception {
    String key = first.json().at("/tasks/0/key").asText();
    Path table = yall.store().resolve("outputs/mine-twitter/" + key + "/examples.arrow");
    byte[] whole = Files.readAllBytes(table);
    byte[] altered = whole.clone();
    altered[whole.length / 2] ^= 1;
    Files.write(table, altered);

    assertThat(yall.run("run", "sample", "--json").tasks("ran")).containsExactly("mine-twitter");
    assertThat(table).hasBinaryContent(whole);
  }
}
