package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.cli.TestCluster.BUCKET;
import static yall.cli.TestCluster.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;
import yall.runner.RunRecord;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.Store;
import yall.runner.store.Stores;

/** yall on a real Kubernetes, Argo, S3 and MLflow. {@code k8s/test} runs it. */
@Tag("cluster")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
  private static final String ODD =
      "a 'b' \"c\" $(HOME) $(id) `id` {{workflow.name}} {{=1+1}} \\n é";
  private static final String THREADS = "--set=finetune.threads=1";
  private static final String TRAINING = "finetune-twitter-seed-1";
  private static final Path TEMPLATES = Launcher.ROOT.resolve("workflow-templates");
  private static final Path SAMPLE = Launcher.ROOT.resolve("experiments/sample");

  @Retention(RetentionPolicy.RUNTIME)
  @Test
  @EnabledIfEnvironmentVariable(named = "FULL", matches = "1")
  @interface SlowTest {}

  @TempDir private static Path folder;
  private static TestCluster cluster;

  @BeforeAll
  static void connect() throws Exception {
    cluster = new TestCluster(folder);
  }

  @AfterAll
  static void disconnect() {
    cluster.close();
  }

  @Test
  @Order(1)
  void everyTemplatePassesLintAndTheApiServer() throws Exception {
    assertThat(cluster.run("argo", "lint", "--offline", "--no-color", TEMPLATES.toString()))
        .contains("no linting errors");
    String applied =
        cluster.kubectl(
            "apply", "--dry-run=server", "--validate=strict", "-R", "-f", TEMPLATES.toString());
    try (Stream<Path> files = Files.walk(TEMPLATES)) {
      assertThat(applied)
          .hasLineCount((int) files.filter(f -> f.toString().endsWith(".yaml")).count());
    }
  }

  @Test
  @Order(2)
  void theSampleGivesTheSameBytesOnAVolumeAndThroughArgoServerOnS3() throws Exception {
    Path data = Files.createDirectory(folder.resolve(ODD));
    PathUtils.copyDirectory(SAMPLE, data);
    String[] sample = {
      "submit",
      "sample",
      "--json",
      THREADS,
      "--set=finetune.epochs=1",
      "--data=" + data,
      "--set=note=" + ODD
    };

    Launcher kubernetes = cluster.throughKubernetes();
    Launcher server = cluster.throughArgoServer();
    String first = checkSample(kubernetes, kubernetes.run(sample), data, "/store", null);
    Exit onS3 = server.run(with(sample, "--store=" + BUCKET));
    String second = checkSample(server, onS3, data, BUCKET, cluster.bucketStore());

    assertThat(outputs(cluster.bucketStore(), second))
        .isEqualTo(outputs(cluster.volumeStore(), first));
    assertThat(cluster.pods(second).toString()).doesNotContain("persistentVolumeClaim");
    String secret = System.getenv("AWS_SECRET_ACCESS_KEY");
    assertThat(
            cluster.get("workflow/" + second)
                + server.run("logs", second).out()
                + cluster.mlflowRuns(second))
        .doesNotContain(secret);
  }

  /** {@code bucket} is null for the volume, which exists only once a pod has used it. */
  private static String checkSample(
      Launcher yall, Exit exit, Path data, String location, Store bucket) throws Exception {
    String run = succeeded(exit);
    RunRecord record = RunRecord.load(bucket == null ? cluster.volumeStore() : bucket, run);
    List<String> tasks = record.run().tasks().stream().map(Task::name).toList();

    assertThat(exit.tasks("ran")).isEqualTo(tasks);
    assertThat(exit.json().required("results")).hasSize(6);
    assertThat(exit.json().required("report").asText()).startsWith(location + "/outputs/report/");
    assertThat(exit.err()).contains("uploading " + data.resolve("tweets.txt"), TRAINING + ": ran");
    assertThat(record.task("report").options()).containsEntry("note", ODD);
    assertThat(record.output(record.task("report"), "report.txt")).content().contains(ODD);
    assertThat(record.run().sources().get("tweets.txt").origin()).isEqualTo(data + "/tweets.txt");
    assertThat(record.images()).containsKeys(tasks.toArray(String[]::new));
    assertThat(record.images().get(TRAINING).reference()).startsWith("localhost/yall/finetune:");
    assertThat(record.images().get(TRAINING).digest()).containsPattern("sha256:[0-9a-f]{64}");
    assertThat(cluster.mlflowStatuses(run)).hasSize(4).containsOnly("FINISHED");

    assertThat(yall.run("status").out()).containsPattern("succeeded +" + run);
    assertThat(yall.run("status", run).out()).contains("report: ran", ODD, "MLflow: http");
    assertThat(yall.run("logs", run, TRAINING).out())
        .contains("on cpu")
        .doesNotContain("argo=true");
    return run;
  }

  @Test
  void aValueThatArgoWouldExpandIsRefusedBeforeAnythingIsCreated() throws Exception {
    int before = cluster.get("workflows").path("items").size();
    for (String flag : List.of("--tag=", "--store=pvc://", "--set=resources.runtime-class=")) {
      assertThat(cluster.throughKubernetes().run("submit", "sample", flag + ODD).status())
          .isEqualTo(2);
    }
    assertThat(cluster.get("workflows").path("items")).hasSize(before);
  }

  @Test
  void aWrongTokenAForeignNamespaceAndAnUnknownRunAreExplained() throws Exception {
    Exit token = cluster.yall(Map.of("ARGO_TOKEN", "Bearer wrong-token")).run("status");
    assertThat(token.err()).contains("401", "ARGO_TOKEN").doesNotContain("wrong-token");
    for (Launcher yall : List.of(cluster.throughKubernetes(), cluster.throughArgoServer())) {
      assertThat(yall.run("status", "--namespace=default").err()).contains("403", "yall-submitter");
      Exit unknown = yall.run("stop", "no-such-run");
      assertThat(unknown.status()).isEqualTo(2);
      assertThat(unknown.err()).contains("no-such-run").hasLineCount(1);
    }
  }

  @SlowTest
  void theSampleHasTheKeysAndBytesOfALocalRun() throws Exception {
    assertSameAsLocal("sample", "--json", THREADS, "--set=train=twitter");
  }

  @SlowTest
  void quickHasTheKeysAndBytesOfALocalRun() throws Exception {
    String data = System.getenv().getOrDefault("YALL_TEST_DATA", Launcher.ROOT + "/../shared/data");
    assumeTrue(Files.isDirectory(Path.of(data, "yall-release")));
    assertSameAsLocal("quick", "--json", "--set=finetune.threads=2", "--data=" + data);
  }

  private static void assertSameAsLocal(String... arguments) throws Exception {
    String submitted =
        succeeded(cluster.throughKubernetes().run(with(new String[] {"submit"}, arguments)));
    Launcher here = cluster.yall(Map.of("OMP_WAIT_POLICY", "passive"));
    String local = succeeded(here.run(with(new String[] {"run"}, arguments)));

    assertThat(outputs(cluster.volumeStore(), submitted))
        .isEqualTo(outputs(Stores.open(here.store().toString(), Map.of()), local));
  }

  @SlowTest
  void onlyTrainingWaitsForAGpuAndNotIfItsOutputIsStored() throws Exception {
    String cpuRun = succeeded(cluster.throughKubernetes().run(small("--json")));
    String[] onGpu =
        small(
            "--json",
            "--set=resources.gpus=1",
            "--set=resources.node-selector=kubernetes.io/os=linux");
    Launcher yall = cluster.throughKubernetes();
    Process submit = yall.start(onGpu);
    Path err = yall.folder().resolve("err.log");
    await(() -> Files.readString(err).contains("no node has a free GPU") || !submit.isAlive());
    Instant explained = Instant.now();
    String run = Files.readString(err).split(" ", -1)[1];
    JsonNode pod = cluster.pods(run, "finetune-cuda").get(0);
    assertThat(
            Duration.between(
                Instant.parse(pod.at("/metadata/creationTimestamp").asText()), explained))
        .isLessThan(Duration.ofSeconds(30));

    try {
      cluster.run("fake-gpu", "add");
      await(() -> cluster.pods(run, "finetune-cuda").get(0).at("/spec/nodeName").isTextual());
    } finally {
      cluster.run("fake-gpu", "add", "--no-taint");
    }
    Exit noDevice = yall.await(submit);
    cluster.run("fake-gpu", "remove");
    assertThat(noDevice.status()).isEqualTo(2);
    assertThat(noDevice.err()).contains("no GPU found: the NVIDIA driver");
    assertThat(pod.at("/spec/nodeSelector").toString())
        .isEqualTo("{\"kubernetes.io/os\":\"linux\"}");
    assertThat(cluster.pods(run))
        .filteredOn(
            each -> each.path("spec").findValues("limits").toString().contains("nvidia.com/gpu"))
        .extracting(each -> each.at("/metadata/name"))
        .containsExactly(pod.at("/metadata/name"));
    assertThat(cluster.mlflowStatuses(run)).containsExactly("FAILED", "FAILED");

    // There is no GPU to make the output, so the CPU's stands in under the GPU's key.
    Path outputs = cluster.volume().resolve("outputs/finetune");
    String from = journal(cpuRun, TRAINING).key();
    String to = journal(run, TRAINING).key();
    cluster.run("cp", "-a", outputs.resolve(from).toString(), outputs.resolve(to).toString());
    cluster.run(
        "cp",
        "-a",
        outputs.resolve(from + ".json").toString(),
        outputs.resolve(to + ".json").toString());
    Exit stored = yall.run(onGpu);
    assertThat(cluster.pods(succeeded(stored), "finetune-cuda")).isEmpty();
    assertThat(stored.tasks("cached")).contains(TRAINING);
    assertThat(stored.err()).doesNotContain("uploading");
  }

  @SlowTest
  void aTrainingPodThatIsDeletedIsRetried() throws Exception {
    String run = startTraining(cluster.throughKubernetes(), "--set=finetune.epochs=8");
    cluster.kubectl(
        "delete", "pod", cluster.pods(run, "finetune").get(0).at("/metadata/name").asText());

    assertThat(cluster.awaitEnd(run)).isEqualTo("Succeeded");
    assertThat(cluster.get("workflow/" + run).at("/status/nodes").findValuesAsText("displayName"))
        .contains(TRAINING + "(1)");
    assertThat(cluster.mlflowStatuses(run)).containsExactly("FINISHED", "FINISHED");
  }

  @SlowTest
  void aStoppedWorkflowLeavesNoMlflowRunRunning() throws Exception {
    for (Launcher yall : List.of(cluster.throughKubernetes(), cluster.throughArgoServer())) {
      String run = startTraining(yall, "--set=finetune.epochs=1000");
      assertThat(yall.run("stop", run).status()).isZero();

      assertThat(cluster.awaitEnd(run)).isEqualTo("Failed");
      assertThat(cluster.mlflowStatuses(run)).containsExactly("KILLED", "KILLED");
      assertThat(RunRecord.load(cluster.volumeStore(), run).ending().orElseThrow().outcome())
          .isEqualTo(Outcome.STOPPED);
      assertThat(yall.run("status", run).out()).contains(TRAINING + ": stopped");
    }
  }

  /** Returns once MLflow shows the training's first points. */
  private static String startTraining(Launcher yall, String setting) throws Exception {
    Exit detached = yall.run(small("--detach", setting));
    assertThat(detached.status()).as(detached.err()).isZero();
    String run = detached.out().strip();
    await(
        () ->
            cluster.mlflowRuns(run).stream().anyMatch(each -> !each.at("/data/metrics").isEmpty()));
    assertThat(cluster.mlflowStatuses(run)).containsExactly("RUNNING", "RUNNING");
    return run;
  }

  @SlowTest
  void argoAloneRunsATemplateWithOtherParameters() throws Exception {
    String run =
        cluster
            .run(
                "argo",
                "submit",
                "-n",
                "yall",
                "--from=workflowtemplate/sample",
                "--output=name",
                "-pepochs=1",
                "-plearning-rate=3e-4",
                "-pseed=7")
            .strip();

    assertThat(cluster.awaitEnd(run)).isEqualTo("Succeeded");
    assertThat(
            RunRecord.load(cluster.volumeStore(), run).task("finetune-europarl-seed-7").options())
        .containsAllEntriesOf(Map.of("epochs", "1", "learning-rate", "0.0003", "seed", "7"));
  }

  @SlowTest
  void aModelFolderIsUploadedAndBadInputIsNotRetried() throws Exception {
    Path data = Files.createDirectory(folder.resolve("bad"));
    PathUtils.copyDirectory(SAMPLE, data);
    Files.writeString(data.resolve("europarl.es"), "Una sola frase.\n");
    String name =
        cluster.get("workflowtemplate/sample").at("/spec/arguments/parameters/0/value").asText();
    String[] submit =
        small("--json", "--data=" + data, "--set=finetune.model=" + cluster.hub().snapshot(name));

    Exit refused = cluster.throughArgoServer().run(submit);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("Argo Server cannot upload");

    Exit exit = cluster.throughKubernetes().run(submit);
    String run = exit.json().required("run").asText();
    assertThat(exit.status()).as(exit.err()).isEqualTo(3);
    assertThat(exit.err()).containsPattern("align-europarl: failed: .*europarl\\.es");
    assertThat(cluster.pods(run, "align-europarl")).hasSize(1);
    assertThat(cluster.mlflowStatuses(run)).contains("FAILED").doesNotContain("RUNNING");
  }

  @SlowTest
  void aMissingImageOrVolumeIsExplained() throws Exception {
    var causes =
        Map.of(
            "--tag=absent", "image cannot be pulled", "--store=pvc://absent", "volume is missing");
    for (var cause : causes.entrySet()) {
      Launcher yall = cluster.throughKubernetes();
      Process submit = yall.start("submit", "sample", cause.getKey());
      Path err = yall.folder().resolve("err.log");
      await(() -> Files.readString(err).contains("open: waiting") || !submit.isAlive());
      submit.destroy();
      String said = yall.await(submit).err();
      cluster.kubectl("delete", "workflow", said.split(" ", -1)[1]);

      assertThat(said).contains(cause.getValue());
    }
  }

  /** The sample with one training. */
  private static String[] small(String... more) {
    return with(new String[] {"submit", "sample", THREADS, "--set=train=twitter"}, more);
  }

  private static String[] with(String[] arguments, String... more) {
    return Stream.concat(Stream.of(arguments), Stream.of(more)).toArray(String[]::new);
  }

  private static String succeeded(Exit exit) throws Exception {
    assertThat(exit.status()).as(exit.err()).isZero();
    return exit.json().required("run").asText();
  }

  private static Journal journal(String run, String task) throws Exception {
    RunRecord record = RunRecord.load(cluster.volumeStore(), run);
    return record.journal(record.task(task)).orElseThrow();
  }

  /** Each task's key and the digests of its files. */
  private static Map<String, String> outputs(Store store, String run) throws Exception {
    RunRecord record = RunRecord.load(store, run);
    Map<String, String> outputs = new TreeMap<>();
    for (Task task : record.run().tasks()) {
      Journal journal = record.journal(task).orElseThrow();
      outputs.put(task.name(), journal.key() + " " + journal.outputs());
    }
    return outputs;
  }
}
