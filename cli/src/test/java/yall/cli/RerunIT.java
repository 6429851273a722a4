package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;
import yall.runner.store.Content;
import yall.step.Sha256;

/** One cheap training, logged to a real MLflow server; each test then asks something about it. */
class RerunIT {
  private static final String FINETUNE = "finetune-twitter-seed-1";

  private static Path shared;
  private static Path data;
  private static Launcher mlflow;
  private static Launcher yall;
  private static Map<String, String> tracked;
  private static String id;
  private static String mlflowId;

  @TempDir Path elsewhere;

  @BeforeAll
  static void trainOnce(@TempDir Path folder) throws Exception {
    shared = folder;
    data = folder.resolve("my data");
    FileUtils.copyDirectory(Launcher.ROOT.resolve("experiments/sample").toFile(), data.toFile());
    mlflow =
        new Launcher(Launcher.ROOT.resolve("mlflow/server"), folder, Map.of("MLFLOW_PORT", "0"));
    tracked = Map.of("MLFLOW_TRACKING_URI", succeeded(mlflow.run("start")).out().strip());
    yall = new Launcher(folder, Map.of());
    JsonNode first = cheap(new Launcher(folder, tracked), "run").json();
    id = first.required("run").asText();
    mlflowId = first.required("mlflow").asText().replaceAll(".*/runs/|\\?.*", "");
  }

  @AfterAll
  static void stopMlflow() throws Exception {
    mlflow.run("stop");
  }

  @Test
  void fromTheMlflowIdAloneInAnEmptyStoreEveryTaskIsIdentical() throws Exception {
    Launcher colleague = new Launcher(elsewhere, tracked);
    Path away = Files.move(data, shared.resolve("away"));
    try {
      // The recorded threads must win over the number of cores here.
      Map<String, String> environment = new HashMap<>(tracked);
      environment.put("JAVA_OPTS", "-XX:ActiveProcessorCount=1");
      Exit exit = succeeded(new Launcher(elsewhere, environment).run("rerun", mlflowId));

      assertThat(exit.out()).contains("Rerun of " + id + ": 12 identical.");
      assertThat(exit.err()).doesNotContain("cached");
      assertThat(colleague.store().resolve("scratch")).isEmptyDirectory();
    } finally {
      Files.move(away, data);
    }
  }

  @Test
  void oneChangedByteIsRefusedByNameDigestAndOrigin() throws Exception {
    FileUtils.copyDirectory(data.toFile(), elsewhere.toFile());
    byte[] bytes = Files.readAllBytes(data.resolve("users.txt"));
    bytes[0] ^= 1;
    Files.write(elsewhere.resolve("users.txt"), bytes);

    Exit exit = yall.run("rerun", id, "--data", elsewhere.toString());

    assertThat(exit.status()).isEqualTo(3);
    assertThat(exit.err())
        .contains(
            "users.txt has changed",
            data.resolve("users.txt").toString(),
            Sha256.of(data.resolve("users.txt")))
        .doesNotContain("tweets.txt");
  }

  @Test
  void anUnknownIdIsRefused() throws Exception {
    Exit unknown = new Launcher(elsewhere, tracked).run("rerun", "0".repeat(32));

    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("was not found");
    assertThat(yall.run("rerun", mlflowId).err()).contains("set MLFLOW_TRACKING_URI");
    assertThat(yall.run("rerun", "nothing").err()).contains("no run nothing");
  }

  @Test
  void aChangeToOneMinersCodeLeavesTheOthersOutputStored() throws Exception {
    Launcher changed = withStates(table -> table + "ZZ\tNowhere\n");

    assertThat(cheap(changed, "plan").json().at("/tasks/0/reason").asText()).startsWith("code ");
    assertThat(cheap(changed, "run").tasks("ran")).containsExactly("mine-twitter");
  }

  @Test
  void otherCodeIsNamedWithTheCommitAndIsTheFirstCause() throws Exception {
    Exit exit = withStates(table -> table.replace("TX\tTexas\n", "")).run("rerun", id, "--json");

    assertThat(exit.status()).as(exit.err()).isEqualTo(1);
    assertThat(exit.err()).contains("The run was made by commit");
    JsonNode mining = exit.json().at("/tasks/0");
    assertThat(mining.required("outcome").asText()).isEqualTo("different");
    assertThat(mining.at("/differences/1").asText()).containsPattern("row \\d+, from tweets.txt:");
    assertThat(exit.json().at("/tasks/1/cause")).isEqualTo(mining.required("cause"));
    assertThat(exit.json().at("/tasks/2/outcome").asText()).isEqualTo("identical");
    assertThat(mining.at("/cause/kind").asText()).isEqualTo("code");
    assertThat(Path.of(exit.json().required("scratch").asText())).isNotEmptyDirectory();
  }

  @Test
  void planSaysWhyAndDiffSaysWhatAndGcTakesItBack() throws Exception {
    String rate = "--set=finetune.learning-rate=5e-5";
    Exit plan = cheap(yall, "plan", rate);
    assertThat(plan.tasks("run")).containsExactly(FINETUNE, "report");
    assertThat(plan.tasks("maybe")).hasSize(2);
    assertThat(plan.out()).contains("learning-rate 0.0001 → 0.00005");

    Exit run = cheap(yall, "run", rate);
    String other = run.json().required("run").asText();
    assertThat(run.tasks("cached")).isEqualTo(plan.tasks("stored"));
    assertThat(new Launcher(shared, tracked).run("diff", mlflowId, other).out())
        .contains(
            "data: same",
            "finetune.learning-rate 0.0001 → 0.00005",
            "environment: same",
            "outputs:\n  " + FINETUNE);
    JsonNode paired = yall.run("diff", id, other, "--json").json().at("/paired/tests");
    assertThat(paired.findValuesAsText("after"))
        .containsExactly(
            "evaluate-twitter-seed-1-on-twitter", "evaluate-twitter-seed-1-on-europarl");
    assertThat(yall.run("runs").out()).containsPattern(other + " +sample +finished .* 12/12 +8 ");

    assertThat(succeeded(yall.run("gc", "--remove", other)).out()).contains("outputs/finetune/");
    assertThat(yall.run("runs").out()).doesNotContain(other);
    assertThat(cheap(yall, "plan").tasks("stored")).hasSize(12);
  }

  @Test
  void aForcedStepRunsAndNothingAfterIt() throws Exception {
    assertThat(cheap(yall, "run", "--force=split").tasks("ran"))
        .containsExactly("split-twitter", "split-europarl");
    assertThat(yall.run("run", "sample", "--force=splt").err()).contains("Did you mean 'split'?");
  }

  @Test
  void lookingAtAnAbsentStoreDoesNotCreateIt() throws Exception {
    Launcher stranger = new Launcher(elsewhere, Map.of());

    assertThat(cheap(stranger, "plan").tasks("run")).hasSize(12);
    assertThat(stranger.run("runs", "--json").json()).isEmpty();
    assertThat(stranger.store()).doesNotExist();
  }

  /** A copy of the installation, in which the Twitter miner's table of states is edited. */
  private Launcher withStates(UnaryOperator<String> edit) throws IOException {
    for (String part :
        List.of("yall", "cli/start-java", "experiments/sample.yaml", "cli/target/yall.jar")) {
      FileUtils.copyFile(
          Launcher.ROOT.resolve(part).toFile(),
          elsewhere.resolve(part).toFile(),
          StandardCopyOption.COPY_ATTRIBUTES);
    }
    Path lib = elsewhere.resolve("cli/target/lib");
    FileUtils.copyDirectory(Launcher.ROOT.resolve("cli/target/lib").toFile(), lib.toFile());
    for (Path jar : Content.files(lib)) {
      if (jar.getFileName().toString().startsWith("yall-mine-twitter")) {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
          Path states = zip.getPath("yall/twitter/states.tsv");
          Files.writeString(states, edit.apply(Files.readString(states)));
        }
      }
    }
    return new Launcher(elsewhere.resolve("yall"), shared, Map.of());
  }

  private static Exit cheap(Launcher launcher, String command, String... more) throws Exception {
    Stream<String> arguments =
        Stream.of(
            command,
            "sample",
            "--json",
            "--data=" + data,
            "--set=train=twitter",
            "--set=finetune.epochs=1",
            "--set=finetune.freeze=5");
    return succeeded(
        launcher.run(Stream.concat(arguments, Stream.of(more)).toArray(String[]::new)));
  }

  private static Exit succeeded(Exit exit) {
    assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
    return exit;
  }
}
