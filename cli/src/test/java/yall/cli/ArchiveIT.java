package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import yall.cli.Launcher.Exit;
import yall.cli.experiment.ExperimentReader;
import yall.runner.Steps;

/**
 * The archive as a stranger has it: unpacked read-only under a path with spaces, linked into the
 * PATH, and run by a user who is not root, with an empty environment and the model already fetched.
 */
@EnabledOnOs(OS.LINUX)
class ArchiveIT {
  private static final String ESCAPE = "\033[";
  private static final String CHEAPLY = " --set finetune.epochs=1 --set finetune.freeze=5 --json";
  private static final String THIS_JAVA = System.getProperty("java.home");

  @TempDir static Path folder;
  private static Path archive;
  private static Path unpacked;

  @BeforeAll
  static void install() throws Exception {
    archive = Path.of(asBuilder("\"$0/packaging/build\" \"$PWD/first\"").strip());
    unpacked = folder.resolve("my programs/yall 1");
    String model =
        new ExperimentReader(Steps.load())
            .read(Launcher.ROOT.resolve("experiments/sample.yaml"), List.of())
            .finetune()
            .models()
            .get(0);
    asBuilder(
        """
        mkdir -p "my programs/yall 1" "my home" bin
        tar -xzf first/yall-*.tar.gz -C "my programs/yall 1" --strip-components=1
        ln -s "../my programs/yall 1/bin/yall" bin/yall
        HF_HOME="$PWD/my home/.cache/huggingface" "$0/yall" fetch --model "$1" --out fetched
        chmod -R a+rwX "my home"
        chmod a+rx . bin "my programs" "my programs/yall 1"
        """,
        model);
  }

  static List<String> javas() {
    return List.of(
        THIS_JAVA,
        System.getenv().getOrDefault("YALL_TEST_JAVA_25", "/usr/lib/jvm/temurin-25-jdk-amd64"));
  }

  @ParameterizedTest
  @MethodSource("javas")
  void trainsPredictsAndExaminesItselfWithoutAWarning(String java) throws Exception {
    assumeTrue(Files.isDirectory(Path.of(java)), java + " is not installed");
    String fresh = "export YALL_HOME=store-" + javas().indexOf(java) + "; ";

    Exit run = asUser(java, fresh + "yall run sample --set train=twitter" + CHEAPLY);
    Exit predict =
        asUser(java, fresh + "echo 'Thank you, ladies and gentlemen.' | yall predict --json");
    Exit doctor = asUser(java, "yall doctor");

    for (Exit exit : List.of(run, predict, doctor)) {
      assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
      assertThat(exit.out() + exit.err()).doesNotContain("WARNING", "VM warn", "SLF4J", ESCAPE);
    }
    assertThat(run.tasks("ran")).contains("finetune-twitter-seed-1", "report");
    JsonNode you = predict.json().required("you").required(0);
    assertThat(you.required("start").intValue()).isEqualTo(6);
    assertThat(you.required("plural").doubleValue()).isStrictlyBetween(0.0, 1.0);
    assertThat(doctor.out()).contains(java).containsPattern("ok +device +cpu .* libtorch 2");
    assertThat(doctor.out()).containsPattern("note +cluster +none is configured");
    assertThat(doctor.err()).isEmpty();
  }

  @Test
  void aUsersTableWithASplitColumnIsTrainedAndTestedOn() throws Exception {
    Files.writeString(
        folder.resolve("my home/chats.csv"),
        """
        message,label,split
        Mum I love you,singular,train
        Welcome to both of you,plural,train
        Did you sleep well Ann?,singular,train
        Children you may go,plural,train
        Bob can you call?,singular,dev
        Team you did it,plural,dev
        Sir you dropped this,singular,test
        Friends I thank you,plural,test
        Guys are you ready?,plural,test
        """);

    Exit run =
        asUser(
            THIS_JAVA,
            """
            cp "$INSTALLED"/experiments/sample/* .
            yall run sample --data . --set train=chats --set domains.chats.import.text-column=message \
            --set=domains.chats.import.{train,dev,test}=chats.csv"""
                + CHEAPLY);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().required("results"))
        .filteredOn(result -> result.required("test").asText().equals("chats"))
        .extracting(result -> result.required("examples").intValue())
        .containsExactly(3);
  }

  @Test
  void anotherBuilderGetsTheSameBytes() throws Exception {
    String second = asBuilder("umask 077; TZ=Asia/Tokyo \"$0/packaging/build\" 'second try'");

    assertThat(Files.mismatch(archive, folder.resolve(second.strip()))).isEqualTo(-1);
  }

  @Test
  void itHoldsTheTemplatesAndTheScriptsAndKnowsItsCommit() throws Exception {
    assertThat(unpacked.resolve("workflow-templates")).isDirectoryContaining("glob:**.yaml");
    assertThat(unpacked.resolve("images/cuda-libtorch")).isExecutable();
    assertThat(asUser(THIS_JAVA, "\"$INSTALLED/mlflow/server\" stop").err())
        .contains("not running");
    assertThat(asUser(THIS_JAVA, "yall --version").out())
        .containsPattern("^yall \\d")
        .isEqualTo(asBuilder("\"$0/yall\" --version"));
  }

  @Test
  void theWrongMachineIsToldSo() throws Exception {
    Exit exit =
        asUser(
            THIS_JAVA,
            "mkdir mac; echo 'echo Darwin arm64' >mac/uname; chmod +x mac/uname;"
                + " PATH=$PWD/mac:$PATH yall --version");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("is for linux-", "this machine is osx-aarch64");
  }

  @Test
  void aLibtorchThatDoesNotLoadIsAProblemWithARemedy() throws Exception {
    Exit exit = asUser(THIS_JAVA, "PYTORCH_LIBRARY_PATH=$PWD PYTORCH_FLAVOR=cu128 yall doctor");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.out()).containsPattern("problem +device .*\n +Check").contains("MLflow");
    assertThat(exit.err()).doesNotContain("\tat ");
  }

  @Test
  void bashCompletesCommandsOptionsAndExperiments() throws Exception {
    String script =
        """
        source "$INSTALLED/completion/yall.bash"
        try() { COMP_WORDS=(yall "$@") COMP_CWORD=$# COMP_LINE="yall $*"; _complete_yall; echo "${COMPREPLY[@]}"; }
        try doc; try finetune --learn; try run sam
        """;

    assertThat(asUser(THIS_JAVA, script).out().lines())
        .containsExactly("doctor", "--learning-rate", "sample");
  }

  @Test
  void onlyAStreamThatIsATerminalIsDecoratedAndNoColorIsRespected() throws Exception {
    String step = "yall import one.csv --out one";
    Files.writeString(folder.resolve("my home/one.csv"), "text,label\nyou,plural\n");

    assertThat(inTerminal("echo | yall --help")).contains(ESCAPE);
    assertThat(inTerminal(step + "-a >/dev/null")).contains("kept 1", ESCAPE);
    assertThat(inTerminal("yall --help | cat")).contains("Usage").doesNotContain(ESCAPE);
    assertThat(inTerminal(step + "-b 2>log; cat log")).contains("kept 1").doesNotContain(ESCAPE);
    assertThat(inTerminal("NO_COLOR=1 yall --help")).contains("Usage").doesNotContain(ESCAPE);
  }

  private static String inTerminal(String script) throws Exception {
    return asUser(THIS_JAVA, "TERM=xterm script -qec '" + script + "' /dev/null </dev/null").out();
  }

  /** Runs a script in which $0 is the checkout, and returns what it prints. */
  private static String asBuilder(String script, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("-ec", script, Launcher.ROOT.toString()));
    command.addAll(List.of(arguments));
    Exit exit = new Launcher(Path.of("bash"), folder, Map.of()).run(command.toArray(String[]::new));
    assertThat(exit.status()).as(exit.err()).isZero();
    return exit.out();
  }

  private static Exit asUser(String java, String script) throws Exception {
    Path home = folder.resolve("my home");
    List<String> command =
        new ArrayList<>(
            List.of(
                "-i",
                "HOME=" + home,
                "PATH=" + folder.resolve("bin") + ":/usr/bin:/bin",
                "JAVA_HOME=" + java,
                "INSTALLED=" + unpacked,
                "HF_HUB_OFFLINE=1",
                "OMP_WAIT_POLICY=passive"));
    if (System.getProperty("user.name").equals("root")) {
      command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    command.addAll(List.of("bash", "--norc", "-c", script));
    return new Launcher(Path.of("env"), home, Map.of()).run(command.toArray(String[]::new));
  }
}
