package yall.runner.mlflow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.runner.mlflow.Proxy.Fault;
import yall.runner.mlflow.Tracking.Pace;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Journal.Status;
import yall.runner.record.Snapshot;
import yall.step.Json;
import yall.step.Sha256;

/** Against a real MLflow server. */
@Timeout(180)
class TrackingTest {
  private static final Duration MOMENT = Duration.ofMillis(50);
  private static final Duration AMPLE = Duration.ofMinutes(2);
  private static final String SEED_1 = "twitter+europarl seed 1";
  private static final String SEED_2 = "twitter+europarl seed 2";

  @TempDir static Path folder;
  private static LocalServer server;
  private static String uri;
  private static Rest mlflow;

  private final List<String> said = new CopyOnWriteArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private GrowingRecord record;
  private Proxy proxy;

  @BeforeAll
  static void startServer() throws Exception {
    server = new LocalServer(folder.resolve("home"));
    uri = server.start();
    mlflow = rest(uri, AMPLE);
  }

  @AfterAll
  static void stopServer() throws Exception {
    server.call("stop");
  }

  @BeforeEach
  void openRun() throws IOException {
    record = new GrowingRecord(folder);
    proxy = new Proxy(uri);
    environment.put("MLFLOW_TRACKING_URI", proxy.uri() + "/");
  }

  @AfterEach
  void closeProxy() {
    proxy.close();
  }

  @Test
  void theParentHoldsTheExperimentTheMatrixAndTheReport() throws Exception {
    record.finish(3);
    Tracking tracking = track();
    tracking.close();

    JsonNode parent = parent();
    String page = "/#/experiments/" + experiment("yall") + "/runs/" + id(parent);
    page += "?workflowType=machine_learning";
    assertThat(tracking.address()).contains(proxy.uri() + page);
    assertThat(said).containsExactly("MLflow: " + proxy.uri() + page);
    assertThat(status(parent)).isEqualTo("FINISHED");
    assertThat(parent.at("/info/end_time").asLong()).isEqualTo(GrowingRecord.START + 90_000);
    assertThat(data(parent, "params"))
        .containsOnly(
            entry("seeds", "1,2"), entry("finetune.epochs", "3"), entry("y_all..._a", ""));
    assertThat(data(parent, "tags"))
        .containsEntry("mlflow.source.git.commit", "0123abc")
        .containsEntry("jdk", "17")
        .containsEntry("mlflow.note.content", "Made-up figures, ¿vale?");
    assertThat(data(parent, "metrics"))
        .containsOnly(entry("accuracy_twitter_and_europarl_on_twitter", "0.625"));
    assertThat(artifact(parent, "report.html")).isEqualTo("report.html of report");
    assertThat(artifact(parent, "results.json")).isEqualTo("results.json of report");
    assertThat(Json.MAPPER.readValue(artifact(parent, "record.json"), Snapshot.class))
        .isEqualTo(Snapshot.of(record));
  }

  @Test
  void aCachedModelAppearsInFullWithItsScores() throws Exception {
    record.finish(3);
    track().close();

    JsonNode child = run(SEED_2);
    assertThat(status(child)).isEqualTo("FINISHED");
    assertThat(data(child, "params"))
        .containsOnly(
            entry("train", "twitter+europarl"),
            entry("seed", "2"),
            entry("learning-rate", "2e-5"),
            entry("model", "org/bert"),
            entry("model-commit", "abc1"),
            entry("test_twitter_sha256", Sha256.of("split-twittertest.arrow")));
    assertThat(data(child, "tags"))
        .containsEntry("mlflow.parentRunId", id(parent()))
        .containsEntry("yall.cached", "true")
        .containsEntry("threads", "2");
    assertThat(data(child, "metrics"))
        .containsOnly(entry("train_loss", "0.2"), entry("test_twitter_accuracy", "0.75"));
    assertThat(losses(child)).hasSize(3);
    assertThat(datasets(child))
        .containsExactlyInAnyOrder(
            dataset("train", "split-twitter"),
            dataset("train", "split-europarl"),
            dataset("dev", "split-twitter"),
            dataset("test", "split-twitter"));
    assertThat(artifact(child, "test_twitter/metrics.json")).endsWith("of evaluate-2");
  }

  @Test
  void curvesAppearWhileTheModelTrains() throws Exception {
    record.train(1, Status.RUNNING, 2);
    Tracking tracking = track();
    await(() -> tracking.address().isPresent() && runs().size() == 2);
    record.train(1, Status.RUNNING, 5);
    await(() -> losses(run(SEED_1)).size() == 5);

    assertThat(runs()).extracting(TrackingTest::status).containsExactly("RUNNING", "RUNNING");
    tracking.close();
  }

  @Test
  void onlyWhatIsNewIsSent() throws Exception {
    Replay replay = replay("yall");
    record.train(1, Status.RUNNING, 1001);
    replay.catchUp();
    proxy.paths.clear();

    replay.catchUp();
    assertThat(proxy.paths).isEmpty();

    record.train(1, Status.RUNNING, 1002);
    replay.catchUp();
    assertThat(proxy.paths).containsExactly("/api/2.0/mlflow/runs/log-batch");
  }

  @Test
  void aMeanWaitsForEverySeed() throws Exception {
    record.train(1, Status.RAN, 1).evaluate(1, 0.5);
    replay("yall").catchUp();

    assertThat(data(run(SEED_1), "metrics")).containsKey("test_twitter_accuracy");
    assertThat(data(parent(), "metrics")).isEmpty();
  }

  @Test
  void replayingAfreshDuplicatesNothing() throws Exception {
    record.train(1, Status.RUNNING, 150);
    replay("yall").catchUp();
    record.finish(200);
    replay("yall").catchUp();
    List<JsonNode> before = runs();

    replay("yall").catchUp();

    assertThat(runs()).hasSize(3).isEqualTo(before);
    assertThat(losses(run(SEED_1))).hasSize(200);
    assertThat(datasets(run(SEED_1))).hasSize(4);
  }

  @Test
  void aLossThatIsNotANumberIsLogged() throws Exception {
    Metric infinite = new Metric("grad_norm", 1, Double.POSITIVE_INFINITY, 1);
    Metric undefined = new Metric("train_loss", 1, Double.NaN, 1);
    record.write("finetune-1", Status.RUNNING, List.of(infinite, undefined));
    replay("yall").catchUp();

    assertThat(data(run(SEED_1), "metrics"))
        .containsEntry("train_loss", "NaN")
        .containsKey("grad_norm");
  }

  @ParameterizedTest
  @CsvSource({"STOPPED, KILLED", "FAILED, FAILED"})
  void anEndingLeavesNothingRunning(Outcome outcome, String status) throws Exception {
    record.train(1, Status.RUNNING, 1).train(2, Status.RUNNING, 1);
    Tracking tracking = track();
    await(() -> tracking.address().isPresent());
    record.train(1, Status.FAILED, 1).end(outcome);

    Thread.currentThread().interrupt();
    tracking.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(status(parent())).isEqualTo(status);
    assertThat(data(parent(), "tags")).containsEntry("error.finetune-1", "Out of memory.");
    assertThat(status(run(SEED_1))).isEqualTo(status);
    assertThat(status(run(SEED_2))).isEqualTo("KILLED");
  }

  @Test
  void aDeletedExperimentStaysDeletedAndGetsASuccessor() throws Exception {
    Replay replay = replay("a & b");
    replay.catchUp();
    mlflow.post("experiments/delete", Map.of("experiment_id", experiment("a & b")));
    record.finish(1);

    replay.catchUp();

    assertThat(runsIn("a & b")).isEmpty();
    assertThat(runsIn("a & b-2"))
        .extracting(TrackingTest::status)
        .hasSize(3)
        .containsOnly("FINISHED");
  }

  @Test
  void aRunWhoseCreationWentUnansweredIsNotCreatedTwice() throws Exception {
    Replay replay = replay("yall");
    proxy.fault = Fault.LOST_CREATION;
    assertThatIOException().isThrownBy(replay::catchUp);
    proxy.fault = Fault.NONE;

    replay.catchUp();

    assertThat(parent().at("/data/params")).isNotEmpty();
    assertThat(proxy.paths).containsOnlyOnce("/api/2.0/mlflow/runs/create");
  }

  @Test
  void aFailingServerIsNamedOnceAndCaughtUpWith() throws Exception {
    proxy.fault = Fault.ERROR;
    Tracking tracking = track();
    await(() -> proxy.paths.size() >= 3);
    record.finish(10);
    proxy.fault = Fault.NONE;
    tracking.close();

    assertThat(said).hasSize(2).first().asString().contains(proxy.uri(), "it answered 500");
    assertThat(said).last().asString().startsWith("MLflow: ");
    assertThat(losses(run(SEED_2))).hasSize(10);
  }

  @Test
  void aServerThatStaysDownIsNamedAgainAtTheEnd() throws Exception {
    proxy.close();
    Tracking tracking = track();
    await(() -> !said.isEmpty());
    tracking.close();
    tracking.close();

    assertThat(said).hasSize(2).allMatch(line -> line.contains("it cannot be reached"));
    assertThat(said).last().asString().contains("incomplete");
    assertThat(tracking.address()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"SILENCE", "ENDLESS_BODY"})
  void aHungServerIsGivenUpOn(Fault fault) {
    proxy.fault = fault;
    Duration forever = Duration.ofDays(1);
    Tracking.start(record, environment, said::add, new Pace(MOMENT, forever, MOMENT, forever))
        .close();
    assertThat(said).singleElement().asString().contains("incomplete", "too slow");

    Rest rest = rest(proxy.uri(), MOMENT.multipliedBy(5));
    assertThatIOException()
        .isThrownBy(() -> rest.get("runs/get", "run_id", "0"))
        .withMessage("it does not answer");
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', s3cret, Bearer s3cret",
    "'', ann, '', Basic YW5uOnMzY3JldA==",
    "ann:s3cret@, '', '', Basic YW5uOnMzY3JldA=="
  })
  void credentialsAreSentButNeverSaid(String inUri, String user, String token, String header) {
    proxy.fault = Fault.UNAUTHORIZED;
    environment.put("MLFLOW_TRACKING_URI", proxy.uri().replace("//", "//" + inUri));
    environment.put("MLFLOW_TRACKING_USERNAME", user);
    environment.put("MLFLOW_TRACKING_PASSWORD", "s3cret");
    environment.put("MLFLOW_TRACKING_TOKEN", token);
    track().close();

    assertThat(proxy.authorizations).containsOnly(header);
    assertThat(String.join("\n", said)).contains("credentials").doesNotContain("s3cret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./mlruns", "sqlite:///s3cret.db", "http://", "http://s3cret here"})
  void anAddressThatIsNotHttpIsNamedOnce(String address) {
    environment.put("MLFLOW_TRACKING_URI", address);
    track().close();

    assertThat(said).singleElement().asString().contains("http://").doesNotContain("s3cret");
  }

  @Test
  void withoutAServerNothingIsSaid() {
    environment.clear();
    Tracking tracking = track();
    tracking.close();

    assertThat(said).isEmpty();
    assertThat(tracking.address()).isEmpty();
  }

  private Tracking track() {
    return Tracking.start(record, environment, said::add, new Pace(MOMENT, AMPLE, AMPLE, AMPLE));
  }

  private Replay replay(String experiment) {
    return new Replay(rest(proxy.uri(), AMPLE), record, experiment, page -> {});
  }

  private static Rest rest(String uri, Duration timeout) {
    return new Rest(Server.of(Map.of("MLFLOW_TRACKING_URI", uri)).orElseThrow(), timeout);
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(MOMENT.toMillis());
    }
  }

  private static String experiment(String name) throws IOException {
    JsonNode found = mlflow.get("experiments/get-by-name", "experiment_name", name);
    return found.at("/experiment/experiment_id").asText();
  }

  private List<JsonNode> runsIn(String experiment) throws IOException {
    String filter = "tags.`yall.run` = '" + record.run().id() + "'";
    Object search = Map.of("experiment_ids", List.of(experiment(experiment)), "filter", filter);
    return mlflow.post("runs/search", search).path("runs").valueStream().toList();
  }

  private List<JsonNode> runs() throws IOException {
    return runsIn("yall");
  }

  private JsonNode run(String name) throws IOException {
    return runs().stream()
        .filter(run -> run.at("/info/run_name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private JsonNode parent() throws IOException {
    return run("sample " + record.run().id());
  }

  private static String id(JsonNode run) {
    return run.at("/info/run_id").asText();
  }

  private static String status(JsonNode run) {
    return run.at("/info/status").asText();
  }

  private static Map<String, String> data(JsonNode run, String kind) {
    return run.at("/data/" + kind)
        .valueStream()
        .collect(toMap(pair -> pair.path("key").asText(), pair -> pair.path("value").asText()));
  }

  private static List<String> datasets(JsonNode run) {
    return run.at("/inputs/dataset_inputs")
        .valueStream()
        .map(
            input ->
                String.join(
                    " ",
                    input.at("/tags/0/value").asText(),
                    input.at("/dataset/name").asText(),
                    input.at("/dataset/digest").asText()))
        .toList();
  }

  private static String dataset(String context, String task) {
    String file = context + ".arrow";
    return context + " " + task + "/" + file + " " + Sha256.of(task + file).substring(0, 36);
  }

  private static JsonNode losses(JsonNode run) throws IOException {
    String query = "metrics/get-history?metric_key=train_loss&max_results=9999&run_id=" + id(run);
    return Json.MAPPER.readTree(read("/api/2.0/mlflow/" + query)).path("metrics");
  }

  private static String artifact(JsonNode run, String path) throws IOException {
    return read("/get-artifact?run_id=" + id(run) + "&path=" + path);
  }

  private static String read(String path) throws IOException {
    return IOUtils.toString(URI.create(uri + path), UTF_8);
  }
}
