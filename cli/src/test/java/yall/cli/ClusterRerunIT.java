package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.cli.TestCluster.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;
import yall.runner.RunRecord;
import yall.runner.mlflow.LoggedRecords;
import yall.runner.record.Task;
import yall.runner.store.Store;
import yall.runner.store.Stores;

/** Reruns, sweeps and resumed training on a real cluster. {@code FULL=1 k8s/test} runs it. */
@Tag("cluster")
@EnabledIfEnvironmentVariable(named = "FULL", matches = "1")
class ClusterRerunIT {
  // Stores of their own, since ClusterIT expects to find its stores empty.
  private static final String VOLUME = "--store=pvc://yall-store/reruns";
  private static final String BUCKET = "s3://yall/reruns";
  private static final Map<String, String> MLFLOW =
      Map.of("MLFLOW_TRACKING_URI", "http://mlflow:5000");
  private static final String TRAINING = "finetune-twitter-seed-1";
  private static final Path SAMPLE = Launcher.ROOT.resolve("experiments/sample");

  @TempDir private static Path folder;
  private static TestCluster cluster;
  private static Path experiment;

  @BeforeAll
  static void connect() throws Exception {
    cluster = new TestCluster(folder);
    String model =
        cluster.get("workflowtemplate/sample").at("/spec/arguments/parameters/0/value").asText();
    experiment =
        Files.writeString(
            folder.resolve("small.yaml"),
            """
            name: small
            domains:
              twitter:
                mine-twitter: {posts: [tweets.txt], users: [users.txt]}
            train: [twitter]
            seeds: [1]
            finetune: {model: "%s", epochs: 1, learning-rate: 1e-4, freeze: 5, threads: 1}
            resources:
              gpus: 0
              memory: {finetune: 3Gi, evaluate: 2Gi}
            """
                .formatted(model));
  }

  @AfterAll
  static void disconnect() {
    cluster.close();
  }

  /** The rerun is the uninterrupted training. */
  @Test
  void aTrainingWhosePodWasDeletedIsIdenticalToItsRerunOnAVolume() throws Exception {
    Path data = Files.createDirectory(folder.resolve("data"));
    PathUtils.copyDirectory(SAMPLE, data);
    Launcher yall = cluster.throughKubernetes();
    // Long enough to be still training when its first points have reached MLflow.
    String run =
        submit(
            yall, data, VOLUME, "--detach", "--set=finetune.freeze=0", "--set=finetune.epochs=16");
    await(
        () ->
            cluster.mlflowRuns(run).stream().anyMatch(each -> !each.at("/data/metrics").isEmpty()));
    cluster.kubectl(
        "delete", "pod", cluster.pods(run, "finetune").get(0).at("/metadata/name").asText());
    assertThat(cluster.awaitEnd(run)).isEqualTo("Succeeded");
    Store store = Stores.open(cluster.volume().resolve("reruns").toString(), Map.of());
    RunRecord record = RunRecord.load(store, run);
    assertThat(record.journal(record.task(TRAINING)).orElseThrow().facts())
        .containsKey("resumed-from-step");

    PathUtils.deleteDirectory(data);
    checkRerun(yall.run("rerun", run, "--cluster", VOLUME, "--json"), record, store);
  }

  @Test
  void aSweepOnS3HasAChildRunForEachModelAndOneOfThemIsRepeatedFromItsMlflowId() throws Exception {
    Launcher yall = cluster.throughArgoServer();
    String onS3 = "--store=" + BUCKET;
    String sweep =
        submit(yall, SAMPLE, onS3, "--set=seeds=1,2", "--set=finetune.learning-rate=1e-4,1e-3");
    assertThat(cluster.mlflowStatuses(sweep)).hasSize(5).containsOnly("FINISHED");
    assertThat(children(sweep))
        .extracting(child -> child.at("/info/run_name").asText())
        .containsExactlyInAnyOrder(
            "twitter learning-rate=0.0001 seed 1",
            "twitter learning-rate=0.0001 seed 2",
            "twitter learning-rate=0.001 seed 1",
            "twitter learning-rate=0.001 seed 2");

    String run = submit(yall, SAMPLE, onS3, "--force=split");
    assertThat(yall.run("status", run).out())
        .contains("mine-twitter: cached", "split-twitter: ran", TRAINING + ": cached");
    assertThat(yall.run("runs", onS3).out()).containsSubsequence(sweep, run);
    assertThat(yall.run("diff", sweep, run, onS3).out()).contains("data: same", "seeds 1,2 ");

    Store store = Stores.open(BUCKET, System.getenv());
    RunRecord record = RunRecord.load(store, run);
    String child = children(run).get(0).at("/info/run_id").asText();
    assertThat(LoggedRecords.fetch(child, MLFLOW).images())
        .containsKey(TRAINING)
        .isEqualTo(record.images());
    checkRerun(
        cluster.yall(MLFLOW).run("rerun", child, "--cluster", onS3, "--json"), record, store);
  }

  private static void checkRerun(Exit exit, RunRecord original, Store store) throws Exception {
    assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
    List<String> tasks = original.run().tasks().stream().map(Task::name).toList();
    assertThat(exit.json().required("run").asText()).isEqualTo(original.run().id());
    assertThat(exit.json().required("tasks").findValuesAsText("outcome"))
        .hasSameSizeAs(tasks)
        .containsOnly("identical");
    assertThat(exit.err()).contains(TRAINING + ": ran").doesNotContain(": cached", "uploading");

    String rerun =
        exit.err().lines().filter(line -> line.startsWith("run ")).findFirst().orElseThrow();
    assertThat(cluster.mlflowRuns(rerun.split(" ", -1)[1])).isEmpty();
    assertThat(store.list("scratch")).isEmpty();
  }

  private static String submit(Launcher yall, Path data, String... more) throws Exception {
    Stream<String> submit = Stream.of("submit", experiment.toString(), "--data=" + data, "--json");
    Exit exit = yall.run(Stream.concat(submit, Stream.of(more)).toArray(String[]::new));
    assertThat(exit.status()).as(exit.err()).isZero();
    return exit.json().required("run").asText();
  }

  private static List<JsonNode> children(String run) throws Exception {
    return cluster.mlflowRuns(run).stream()
        .filter(each -> each.at("/data/tags").findValuesAsText("key").contains("yall.task"))
        .toList();
  }
}
