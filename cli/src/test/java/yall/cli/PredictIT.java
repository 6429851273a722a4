package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.cli.Launcher.Exit;
import yall.step.Json;

/** From a run to its model's answers: here, through a real registry, in Python and from Java. */
class PredictIT {
  private static final double TOLERANCE = 1e-3;
  private static final List<String> TEXTS =
      List.of(
          "Thank you, ladies and gentlemen.",
          "",
          "Nobody is addressed here, @you or #you or www.example.com/you.",
          "🎉🎉 café cre\u0300me for YOU, and you’re welcome to bring whoever you like",
          "you guys and all of you and y'all: I miss you all day, thank you both of you",
          "I give you two tickets, you two, so you'uns can go",
          "Commissioner, I ask you once more. 👏 Colleagues, do you agree? ".repeat(40));

  @TempDir static Path folder;
  private static final Map<String, String> RUNS = new HashMap<>();
  private static Map<String, String> environment;

  @BeforeAll
  static void trainAModelOfEachKind() throws Exception {
    environment = new HashMap<>(Map.of("OMP_WAIT_POLICY", "passive"));
    for (String pooling : List.of("cls", "cloze", "target")) {
      Exit run =
          yall(
              "run",
              "sample",
              "--json",
              "--set=train=europarl",
              "--set=finetune.freeze=5",
              "--set=finetune.epochs=2",
              "--set=finetune.learning-rate=1e-3",
              "--set=finetune.pooling=" + pooling);
      RUNS.put(pooling, run.json().required("run").asText());
    }
    Files.write(folder.resolve("texts.txt"), TEXTS);
    environment.put("MLFLOW_TRACKING_URI", mlflow("start").out().strip());
  }

  @AfterAll
  static void stopMlflow() throws Exception {
    mlflow("stop");
  }

  @Test
  void theDefaultIsTheLastRunsModelWithAWarningAboutTheSample() throws Exception {
    Exit exit = succeed("/bin/sh", "-c", "echo Thank you. | \"$0\" predict", path("yall"));
    assertThat(exit.out()).matches("Thank you\\[(singular|plural) \\d+%]\\.\n");
    assertThat(exit.err()).contains(RUNS.get("target"), "only the sample").hasLineCount(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"target", "cloze", "cls"})
  void yallTransformersAndPyfuncAgree(String pooling) throws Exception {
    String name = "you-" + pooling;
    String uri = "models:/" + name + "@best";
    for (int time = 0; time < 2; time++) {
      assertThat(yall("register", RUNS.get(pooling), "--name", name, "--alias", "best").out())
          .isEqualTo("models:/" + name + "/1\n");
    }
    Exit ours = yall("predict", "--json", "--model", RUNS.get(pooling), "texts.txt");
    assertThat(ours.err().contains("as a whole")).isEqualTo(pooling.equals("cls"));
    python("peers.py", uri, "texts.txt", name + ".json");
    JsonNode peers = Json.read(folder.resolve(name + ".json"), JsonNode.class);

    List<String> lines = ours.out().lines().toList();
    assertThat(lines).hasSameSizeAs(TEXTS);
    int byPyfunc = 0;
    int byTransformers = 0;
    double widest = 0;
    for (int i = 0; i < lines.size(); i++) {
      JsonNode yous = Json.MAPPER.readTree(lines.get(i)).required("you");
      JsonNode theirs = peers.at("/rows/" + i + "/you");
      assertThat(theirs).hasSameSizeAs(yous);
      for (int j = 0; j < yous.size(); j++, byPyfunc++) {
        ObjectNode you = (ObjectNode) yous.get(j);
        ObjectNode their = (ObjectNode) theirs.get(j);
        double plural = you.remove("plural").asDouble();
        widest = Math.max(widest, Math.abs(plural - their.remove("plural").asDouble()));
        JsonNode transformers = their.remove("transformers");
        if (transformers != null && !you.has("form")) {
          widest = Math.max(widest, Math.abs(plural - transformers.asDouble()));
          byTransformers++;
        }
        assertThat(their).isEqualTo(you);
      }
    }
    System.out.printf("%s: the widest gap in probability is %.1e%n", pooling, widest);
    assertThat(widest).isCloseTo(0, within(TOLERANCE));
    assertThat(List.of(byPyfunc, byTransformers)).containsExactly(92, 7);
    assertThat(peers.required("card").asText())
        .contains(RUNS.get(pooling), "all-MiniLM-L6-v2", "europarl test", "model-written")
        .containsPattern("train.arrow \\| train \\| \\p{XDigit}{64}");
  }

  @Test
  void aRegisteredModelAnswersAsItsRunDoesEvenWhenTheServerIsDown() throws Exception {
    String expected = yall("predict", "--json", "texts.txt").out();
    yall("register", "--alias", "best");
    String[] predict = {"predict", "--json", "texts.txt", "--model", "models:/yall@best"};
    Launcher colleague = new Launcher(folder, with("YALL_CACHE", "cache", "YALL_HOME", "other"));

    Exit online = colleague.run(predict);
    assertThat(online.out()).as("%s", online).isEqualTo(expected);
    assertThat(online.err()).contains("models:/yall/1", "only the sample");
    assertThat(colleague.run("predict", "texts.txt", "--model", "models:/yall/latest").err())
        .contains("models:/yall/1")
        .doesNotContain("Downloading");
    assertThat(colleague.run("predict", "--model", "models:/yall@nope").status()).isEqualTo(2);

    mlflow("stop");
    try {
      Exit offline = colleague.run(predict);
      assertThat(offline.out()).as("%s", offline).isEqualTo(expected);
      assertThat(offline.err()).contains("cannot be reached", "last time");
    } finally {
      environment.put("MLFLOW_TRACKING_URI", mlflow("start").out().strip());
    }
  }

  @Test
  void anArrowTableKeepsItsColumnsAndGainsThePredictions() throws Exception {
    python("tables.py", "write", "in.arrow");
    String predict = "\"$0\" predict in.arrow --column body --rewrite --threshold 0 > out.arrow";
    succeed("/bin/sh", "-c", predict, path("yall"));
    JsonNode before = python("tables.py", "read", "in.arrow").json();
    JsonNode after = python("tables.py", "read", "out.arrow").json();

    assertThat(after.findValuesAsText("rewritten"))
        .containsExactly("🎉 you guys, you all", "", "none", "you all", "all of you");
    assertThat(after.findValuesAsText("start")).containsExactly("2", "12", "0", "7");
    assertThat(after.findValuesAsText("form"))
        .containsExactly("you guys", "null", "null", "all of you");
    after.forEach(row -> ((ObjectNode) row).remove(List.of("you", "rewritten")));
    assertThat(after).isEqualTo(before);
    assertThat(yall("predict", "in.arrow", "--column=body", "--json").out())
        .hasLineCount(5)
        .startsWith("{\"n\":1152921504606846976,\"kind\":\"a\",");
  }

  @Test
  void theExampleInTheDocsCompilesAndRuns() throws Exception {
    String page = Files.readString(Launcher.ROOT.resolve("docs/using-a-model.md"));
    Files.writeString(
        folder.resolve("Greet.java"), StringUtils.substringBetween(page, "```java", "```"));
    Path model;
    try (var outputs = Files.list(folder.resolve(".yall/outputs/finetune"))) {
      model = outputs.filter(Files::isDirectory).findFirst().orElseThrow().resolve("model");
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    assertThat(succeed(java, "-cp", path("cli/target/yall.jar"), "Greet.java", model + "").out())
        .matches("6-9 (SINGULAR|PLURAL) [\\d.]+\nThank you( all)?, ladies and gentlemen.\n");
    assertThat(yall("predict", "texts.txt", "--model", model.toString()).err())
        .contains("only the sample");
  }

  private static Map<String, String> with(String... namesAndValues) {
    Map<String, String> more = new HashMap<>(environment);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      more.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return more;
  }

  private static Exit yall(String... arguments) throws Exception {
    return succeed(path("yall"), arguments);
  }

  private static Exit python(String script, String... arguments) throws Exception {
    String[] all = ArrayUtils.insert(0, arguments, path("cli/src/test/python/" + script));
    return succeed(path("cli/src/test/python/with-mlflow"), all);
  }

  private static Exit mlflow(String command) throws Exception {
    return succeed("/usr/bin/env", "MLFLOW_PORT=0", path("mlflow/server"), command);
  }

  private static Exit succeed(String program, String... arguments)
      throws IOException, InterruptedException {
    Exit exit = new Launcher(Path.of(program), folder, environment).run(arguments);
    assertThat(exit.status()).as("%s", exit).isZero();
    return exit;
  }

  private static String path(String inCheckout) {
    return Launcher.ROOT.resolve(inCheckout).toString();
  }
}
