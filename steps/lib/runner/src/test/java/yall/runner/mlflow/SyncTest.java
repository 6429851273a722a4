package yall.runner.mlflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import yall.runner.mlflow.Proxy.Fault;
import yall.runner.mlflow.Sync.Verdict;
import yall.runner.mlflow.Tracking.Pace;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Journal.Status;

/** Against a real MLflow server, which one test kills. */
@Timeout(300)
class SyncTest {
  private static final Duration MOMENT = Duration.ofMillis(50);
  private static final Duration AMPLE = Duration.ofMinutes(2);

  @TempDir static Path folder;
  private static LocalServer server;
  private static String uri;
  private static List<String> undisturbed;

  private final List<String> said = new CopyOnWriteArrayList<>();
  private GrowingRecord record;
  private Proxy proxy;

  enum Outage {
    KILLED,
    HUNG,
    ANSWERING_500
  }

  @BeforeAll
  static void logAnUndisturbedRun() throws Exception {
    server = new LocalServer(folder.resolve("home"));
    uri = server.start();
    GrowingRecord run = new GrowingRecord(folder).train(1, Status.RUNNING, 5);
    Pace pace = new Pace(MOMENT, AMPLE, AMPLE, AMPLE);
    try (Tracking tracking = Tracking.start(run, at(uri), line -> {}, pace)) {
      await(() -> tracking.address().isPresent());
      run.finish(20);
    }
    undisturbed = Contents.of(uri, run.run().id());
    assertThat(undisturbed).filteredOn(line -> line.contains(": point ")).hasSize(43);
    assertThat(undisturbed).filteredOn(line -> line.contains(": artifact ")).hasSize(5);
  }

  @AfterAll
  static void stopServer() throws Exception {
    server.call("stop");
  }

  @BeforeEach
  void openRun() throws IOException {
    record = new GrowingRecord(folder);
    proxy = new Proxy(uri);
  }

  @AfterEach
  void closeProxy() {
    proxy.close();
  }

  @ParameterizedTest
  @EnumSource
  void afterAnOutageInMidRunSyncLeavesWhatAnUndisturbedRunLeaves(Outage outage) throws Exception {
    record.train(1, Status.RUNNING, 5);
    String address = outage == Outage.KILLED ? uri : proxy.uri();
    Tracking tracking =
        Tracking.start(record, at(address), said::add, new Pace(MOMENT, AMPLE, MOMENT, AMPLE));
    await(() -> points("train_loss").size() == 5);
    switch (outage) {
      case KILLED -> server.kill();
      case HUNG -> proxy.fault = Fault.SILENCE;
      case ANSWERING_500 -> proxy.fault = Fault.ERROR;
    }
    record.finish(20);
    tracking.close();
    uri = server.start();
    assertThat(said).last().asString().contains("incomplete", "yall sync");
    assertThat(contents()).isNotEqualTo(undisturbed);

    assertThat(sync(false)).isEqualTo(Verdict.LOGGED);

    assertThat(contents()).isEqualTo(undisturbed);
  }

  @Test
  void aRunThatWasNeverLoggedIsLoggedOnce() throws Exception {
    record.finish(20);

    assertThat(List.of(sync(false), sync(false), sync(true)))
        .containsExactly(Verdict.LOGGED, Verdict.COMPLETE, Verdict.LOGGED);
    assertThat(contents()).isEqualTo(undisturbed);
  }

  @Test
  void aRunIsCompletedInTheExperimentWhereItBegan() throws Exception {
    replay("elsewhere");
    record.finish(20);

    sync(false);

    assertThat(contents()).isEqualTo(undisturbed);
  }

  @Test
  void aRunDeletedOnTheServerComesBackOnlyIfInsistedOn() throws Exception {
    record.finish(20);
    sync(false);
    for (JsonNode run : Contents.runs(uri, record.run().id())) {
      Contents.rest(uri).post("runs/delete", Map.of("run_id", run.at("/info/run_id").asText()));
    }

    assertThat(sync(false)).isEqualTo(Verdict.DELETED);
    assertThat(contents()).isEmpty();
    assertThat(sync(true)).isEqualTo(Verdict.LOGGED);
    assertThat(contents()).isEqualTo(undisturbed);
  }

  @Test
  void aRetriedTaskLeavesOnePointForEachStepAndNoOldError() throws Exception {
    record.write("finetune-1", Status.FAILED, speeds(6, 100));
    replay("yall");
    record.write("finetune-1", Status.RUNNING, speeds(4, 200));
    replay("yall");
    assertThat(contents()).contains("twitter+europarl seed 1: status RUNNING");
    record.write("finetune-1", Status.RAN, speeds(9, 200)).end(Outcome.FINISHED);
    sync(false);

    assertThat(points("speed"))
        .extracting(line -> line.replaceAll(".*\"step\":(\\d+).*", "$1"))
        .containsExactlyInAnyOrder("1", "2", "3", "4", "5", "6", "7", "8", "9");
    assertThat(contents()).noneMatch(line -> line.contains("Out of memory"));
  }

  @Test
  void aProxyThatChecksATokenLetsOnlyThatTokenLog() throws Exception {
    record.finish(20);
    proxy.required = "Bearer s3cret";

    assertThatIOException()
        .isThrownBy(() -> Sync.to(withToken("wr0ng")))
        .withMessageContaining("refused the credentials")
        .withMessageNotContaining("wr0ng");
    Sync.to(withToken("s3cret")).log(record, false);
    assertThat(contents()).isEqualTo(undisturbed);
  }

  private Map<String, String> withToken(String token) {
    return Map.of("MLFLOW_TRACKING_URI", proxy.uri(), "MLFLOW_TRACKING_TOKEN", token);
  }

  private static List<Metric> speeds(int steps, int attempt) {
    return IntStream.rangeClosed(1, steps)
        .mapToObj(step -> new Metric("speed", step, attempt + step, GrowingRecord.START + attempt))
        .toList();
  }

  /** As a new process would, such as the pod of another attempt. */
  private void replay(String experiment) throws IOException {
    new Replay(Contents.rest(uri), record, experiment, page -> {}).catchUp();
  }

  private Verdict sync(boolean insist) throws IOException {
    return Sync.to(at(uri)).log(record, insist).verdict();
  }

  private List<String> contents() throws IOException {
    return Contents.of(uri, record.run().id());
  }

  private List<String> points(String name) throws IOException {
    return contents().stream().filter(l -> l.contains(": point ") && l.contains(name)).toList();
  }

  private static Map<String, String> at(String uri) {
    return Map.of("MLFLOW_TRACKING_URI", uri);
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(MOMENT.toMillis());
    }
  }
}
