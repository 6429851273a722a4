package yall.cli.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.runner.Steps;
import yall.runner.record.Cell;
import yall.runner.record.Input;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.UsageException;

class PlannerTest {
  private static final Catalogue BUNDLED =
      new Catalogue(Path.of(System.getProperty("yall.root"), "experiments"));
  private static final Steps STEPS = Steps.load();
  private static final Run.Source LOCAL = new Run.Source("somewhere", "some digest");

  static List<String> bundled() throws IOException {
    return BUNDLED.names();
  }

  @Test
  void dataComesBeforeTheModelAndEachModelIsTestedOnEachDomain() throws IOException {
    List<Task> tasks = Planner.plan(read("sample", "train=twitter+europarl", "seeds=7"), Map.of());

    assertThat(tasks)
        .extracting(Task::name)
        .containsExactly(
            "mine-twitter",
            "split-twitter",
            "align-europarl",
            "split-europarl",
            "decontaminate-twitter",
            "decontaminate-europarl",
            "audit",
            "fetch-model",
            "finetune-twitter-europarl-seed-7",
            "evaluate-twitter-europarl-seed-7-on-twitter",
            "evaluate-twitter-europarl-seed-7-on-europarl",
            "report");
    assertThat(tasks.get(8).options()).containsEntry("seed", "7");
    assertThat(tasks.get(8).inputs())
        .containsExactly(
            new Input("model", null, "fetch-model", "model"),
            new Input("train", null, "decontaminate-twitter", "train.arrow"),
            new Input("train", null, "decontaminate-europarl", "train.arrow"),
            new Input("dev", null, "split-twitter", "dev.arrow"),
            new Input("dev", null, "split-europarl", "dev.arrow"));
    assertThat(tasks.get(10).cell()).isEqualTo(new Cell("twitter+europarl", 7, "europarl"));
    assertThat(tasks.get(10).inputs())
        .contains(new Input("test", null, "split-europarl", "test.arrow"));
    assertThat(tasks.get(11).inputs())
        .contains(
            new Input(
                "predictions",
                "twitter+europarl/europarl/7",
                tasks.get(10).name(),
                "predictions.arrow"));
  }

  @Test
  void aSweepTrainsEachRecipeWithEachSeedOnDataThatIsMinedOnce() throws IOException {
    Experiment sweep =
        read(
            "sample",
            "train=europarl",
            "seeds=1,2",
            "finetune.learning-rate=1e-4,2e-4",
            "finetune.model=a/b,./mine");
    List<Task> tasks = Planner.plan(sweep, Map.of("./mine", LOCAL));

    assertThat(tasks).filteredOn(task -> task.step().equals("finetune")).hasSize(8);
    assertThat(tasks).filteredOn(task -> task.step().equals("align-europarl")).hasSize(1);
    assertThat(named(tasks, "fetch-model-1").options()).containsEntry("model", "a/b");
    Task last = named(tasks, "finetune-europarl-recipe-4-seed-2");
    assertThat(last.options()).containsEntry("learning-rate", "2e-4").doesNotContainKey("model");
    assertThat(last.inputs()).contains(new Input("model", null, null, "./mine"));
    assertThat(named(tasks, "evaluate-europarl-recipe-4-seed-2-on-twitter").cell())
        .isEqualTo(new Cell("europarl", 2, "twitter", 4));
    assertThat(named(tasks, "report").inputs())
        .contains(new Input("training", "europarl/2/4", last.name(), "training.json"));
  }

  @Test
  void aRecipeOfASweepHasTheOptionsAndInputsThatItHasAlone() throws IOException {
    Task alone = named(settle(read("sample")).tasks(), "finetune-twitter-seed-1");
    List<Task> sweep = settle(read("sample", "finetune.epochs=1,4")).tasks();

    assertThat(named(sweep, "finetune-twitter-recipe-2-seed-1"))
        .extracting(Task::options, Task::inputs)
        .containsExactly(alone.options(), alone.inputs());
  }

  @Test
  void aRecordedSweepGivesTheSameTasksAgain(@TempDir Path folder) throws IOException {
    Settled first =
        settle(read("sample", "finetune.learning-rate=2e-4,1e-4", "finetune.threads=1,2"));
    Path recorded = folder.resolve("recorded.yaml");
    Json.write(recorded, first.document());

    assertThat(settle(read(recorded.toString())).tasks()).isEqualTo(first.tasks());
    assertThat(named(first.tasks(), "evaluate-twitter-recipe-2-seed-1-on-twitter").options())
        .containsEntry("threads", "2");
    assertThat(named(first.tasks(), "report").options().get("recipe"))
        .startsWith("learning-rate=0.0002 threads=1,learning-rate=0.0002 threads=2,");
  }

  @Test
  void aSweepIsRefusedIfItIsTooLargeOrRepeatsAValue() {
    String ten = "=1,2,3,4,5,6,7,8,9,10";

    assertThatThrownBy(() -> read("sample", "finetune.epochs" + ten, "finetune.batch" + ten))
        .hasMessageContainingAll("more than 256 models", "100 x 3 x 1");
    assertThatThrownBy(() -> settle(read("sample", "finetune.learning-rate=1e-4,0.0001")))
        .hasMessageContaining("two mean the same");
    assertThatThrownBy(() -> settle(read("sample", "finetune.epochs=1,0")))
        .hasMessageContaining("epochs must be");
  }

  @Test
  void aThirdDomainIsMinedAndEveryModelTestedOnIt() throws IOException {
    List<Task> tasks = settle(read("three-domains")).tasks();

    assertThat(named(tasks, "align-tatoeba").options())
        .containsEntry("language", "de")
        .containsEntry("evidence", "pronoun,clitic,verb,polite");
    assertThat(tasks).filteredOn(task -> task.name().endsWith("-on-tatoeba")).hasSize(4);
  }

  @Test
  void eachPartTakesItsOwnRowsOfOneFileAndPoolingTakesNoSplitFile() throws IOException {
    String x = "domains.x.import.";
    Settled kept = settle(read("sample", x + "train=x.csv", x + "test=x.csv"));
    List<Task> pooled = Planner.plan(read("sample", x + "files=x.csv"), Map.of());

    assertThat(named(kept.tasks(), "import-x-train").options()).containsEntry("part", "train");
    assertThat(named(kept.tasks(), "import-x-test").options()).containsEntry("part", "test");
    assertThat(named(pooled, "import-x").options()).containsEntry("part", "unsplit");
    assertThat(kept.document().at("/domains/x/import").fieldNames())
        .toIterable()
        .contains("train", "test")
        .doesNotContain("part");
  }

  @Test
  void keptSplitsStayAndAMissingDevIsCutFromTrain() throws IOException {
    List<Task> tasks = Planner.plan(read("quick"), Map.of());

    assertThat(tasks).extracting(Task::name).doesNotContain("split-europarl");
    assertThat(named(tasks, "split-twitter").options())
        .isEqualTo(Map.of("test", "0", "balance", "false"));
    assertThat(named(tasks, "finetune-twitter-seed-1").inputs())
        .contains(new Input("dev", null, "split-twitter", "dev.arrow"));
    assertThat(named(tasks, "evaluate-twitter-seed-1-on-twitter").inputs())
        .contains(new Input("test", null, "import-twitter-test", "examples.arrow"));
  }

  @Test
  void trainingRowsAreCheckedAgainstEveryDomainExceptInThePaperExperiments() throws IOException {
    List<Task> tasks = Planner.plan(read("quick"), Map.of());

    assertThat(named(tasks, "decontaminate-europarl").inputs())
        .extracting(input -> input.option() + " " + input.task() + "/" + input.path())
        .containsExactly(
            "input import-europarl-train/examples.arrow",
            "held-out split-twitter/dev.arrow",
            "held-out import-twitter-test/examples.arrow",
            "held-out import-europarl-dev/examples.arrow",
            "held-out import-europarl-test/examples.arrow");
    for (String paper : List.of("paper", "paper-release")) {
      assertThat(Planner.plan(read(paper), Map.of()))
          .extracting(Task::step)
          .contains("audit")
          .doesNotContain("decontaminate");
    }
  }

  @Test
  void onlyFilesThatAreSplitAnewMayLoseRowsOnImport() throws IOException {
    List<Task> pooled = Planner.plan(read("sample", "domains.x.import.files=x.jsonl"), Map.of());

    assertThat(named(pooled, "import-x").options()).containsEntry("keep-all", "false");
    assertThatThrownBy(() -> read("quick", "domains.twitter.import.keep-all=false"))
        .hasMessageContaining("kept splits lose no row");
  }

  @Test
  void aDomainWithOnlyATestFileIsOnlyTestedOn() throws IOException {
    String extra = "domains.extra.import.test=extra.jsonl";

    assertThat(Planner.plan(read("sample", extra), Map.of()))
        .filteredOn(task -> task.name().contains("extra"))
        .extracting(Task::step)
        .containsExactly("import", "evaluate", "evaluate", "evaluate");
    assertThatThrownBy(() -> read("sample", extra, "train=extra"))
        .hasMessageContaining("not a domain with training data");
  }

  @Test
  void onlyWhatTheUserLacksIsFetched() throws IOException {
    Experiment paper = read("paper");
    String english = "europarl/europarl-v7.es-en.en";

    List<Task> tasks =
        Planner.plan(paper, Map.of(english, LOCAL, paper.finetune().models().get(0), LOCAL));

    assertThat(tasks)
        .filteredOn(task -> task.step().equals("fetch"))
        .extracting(Task::name)
        .containsExactly("fetch-data-1", "fetch-data-2");
    assertThat(named(tasks, "align-europarl").inputs())
        .containsExactly(
            new Input("english", null, null, english),
            new Input("foreign", null, "fetch-data-2", "europarl/europarl-v7.es-en.es"));
    assertThat(named(tasks, "fetch-data-2").options())
        .containsEntry("file", "europarl/europarl-v7.es-en.es");
  }

  @Test
  void aTestSetIsTheReleasedOneOnlyIfItsDigestIs() throws IOException {
    Map<String, Run.Source> edited = Map.of("yall-release/twitter/yall_balanced.test.jsonl", LOCAL);

    assertThat(named(Planner.plan(read("quick"), Map.of()), "report").options())
        .containsEntry("released", "twitter,europarl");
    assertThat(named(Planner.plan(read("quick"), edited), "report").options())
        .containsEntry("released", "europarl");
    assertThat(named(Planner.plan(read("paper"), Map.of()), "report").options())
        .doesNotContainKey("released");
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void tasksHaveKubernetesNamesAndFollowThoseTheyRead(String name) throws IOException {
    List<String> before = new ArrayList<>();
    for (Task task : Planner.plan(read(name), Map.of())) {
      assertThat(task.name()).matches("[a-z][a-z0-9-]{0,62}");
      assertThat(task.inputs()).allMatch(in -> in.task() == null || before.contains(in.task()));
      before.add(task.name());
    }
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void theRecordedExperimentGivesTheSameTasksAgain(String name, @TempDir Path folder)
      throws IOException {
    Settled first = settle(read(name));
    Path recorded = folder.resolve("recorded.yaml");
    Json.write(recorded, first.document());

    assertThat(settle(read(recorded.toString())).tasks()).isEqualTo(first.tasks());
    assertThat(first.document().at("/finetune/precision").asText()).isIn("bf16", "fp32");
  }

  @ParameterizedTest
  @MethodSource("bundled")
  void theExperimentInTheReportGivesTheSameTasksAgain(String name, @TempDir Path folder)
      throws IOException {
    Settled first = settle(read(name, "seeds=4,5", "note=no: it's #1\n- and \"more\""));
    Path file = Files.writeString(folder.resolve("experiment.yaml"), reproduction(first));

    assertThat(settle(read(file.toString())).tasks()).isEqualTo(first.tasks());
  }

  @Test
  void theExperimentInTheReportHasNothingOfTheMachineAndNoSecret(@TempDir Path folder)
      throws IOException {
    String quick = Files.readString(BUNDLED.find("quick"));
    Path signed =
        Files.writeString(
            folder.resolve("signed.yaml"),
            quick.replace(".jsonl\n    sha", ".jsonl?key=hush\n    sha"));
    String elsewhere = "domains.twitter.import.test=/home/me/corpora/test.jsonl";

    assertThat(reproduction(settle(read("quick", "finetune.threads=7", "resources.gpus=1"))))
        .isEqualTo(reproduction(settle(read("quick"))));
    assertThat(signed).content().contains("hush");
    assertThat(reproduction(settle(read(signed.toString(), elsewhere))))
        .contains("test: test.jsonl")
        .doesNotContain("/home", "hush");
  }

  @Test
  void theReportGetsEachTrainingAndTheCountsOfEachStep() throws IOException {
    List<Task> tasks = Planner.plan(read("quick", "train=europarl"), Map.of());

    assertThat(named(tasks, "report").inputs())
        .contains(
            new Input("training", "europarl/1", "finetune-europarl-seed-1", "training.json"),
            new Input("mined", "twitter/test", "import-twitter-test", "stats.json"),
            new Input("split", "twitter", "split-twitter", "stats.json"),
            new Input("removed", "twitter", "decontaminate-twitter", "stats.json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper", "paper-release"})
  void aPaperExperimentLeavesNothingThatAffectsAResultToADefault(String name) throws IOException {
    List<Task> planned = Planner.plan(read(name), Map.of());

    assertThat(planned)
        .filteredOn(task -> !List.of("fetch", "audit", "report").contains(task.step()))
        .isNotEmpty()
        .allSatisfy(
            task -> {
              var step = STEPS.named(task.step());
              assertThat(task.options()).containsKeys(keys(step.keyed(step.settle(task))));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "finetune.epochs=many, finetune: Invalid value for option '--epochs'",
    "finetune.learning-rate=-1, finetune: ",
    "evaluate.device=abacus, evaluate: Invalid value for option '--device'",
    "split.dev=0.95, split: dev is 0.95"
  })
  void aBadValueIsRefusedBeforeAnyWork(String override, String message) {
    assertThatThrownBy(() -> settle(read("sample", override)))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith(message);
  }

  private static String reproduction(Settled graph) {
    return named(graph.tasks(), "report").options().get("experiment");
  }

  private static String[] keys(Map<String, String> options) {
    return options.keySet().toArray(String[]::new);
  }

  private static Experiment read(String name, String... overrides) throws IOException {
    return new ExperimentReader(STEPS).read(BUNDLED.find(name), List.of(overrides));
  }

  private static Settled settle(Experiment experiment) {
    return Settled.of(experiment, Planner.plan(experiment, Map.of()), STEPS);
  }

  private static Task named(List<Task> tasks, String name) {
    return tasks.stream().filter(task -> task.name().equals(name)).findFirst().orElseThrow();
  }
}
