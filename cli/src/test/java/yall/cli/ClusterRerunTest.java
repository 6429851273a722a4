package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.cli.cluster.Result;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.argo.Workflow.Phase;
import yall.cli.cluster.compile.Dag;
import yall.cli.cluster.compile.Job;
import yall.cli.cluster.compile.Order;
import yall.cli.cluster.compile.Site;
import yall.cli.compare.Change;
import yall.cli.compare.RunDiff;
import yall.runner.Sources;
import yall.runner.Uploads;
import yall.runner.pod.RerunStore;
import yall.runner.record.Image;
import yall.runner.record.Journal.Metric;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.step.Json;

/** The parts of a rerun on a cluster that need no cluster. */
class ClusterRerunTest {
  private static final String TRAINING = "finetune-twitter-seed-1";

  @ParameterizedTest
  @CsvSource({
    "r.io:5000/y/split:1, r.io:5000/y/split@sha256:ab, r.io:5000/y/split@sha256:ab",
    "lab/split:1, docker-pullable://docker.io/lab/split@sha256:ab, lab/split@sha256:ab",
    "lab/split@sha256:ab, docker.io/lab/split@sha256:ab, lab/split@sha256:ab",
    "localhost/split:1, sha256:ab, localhost/split:1",
    "localhost/split:1, docker.io/library/import-2027-01-03@sha256:ab, localhost/split:1",
    "localhost/split:1, , localhost/split:1"
  })
  void anImageIsNamedByDigestOnlyIfItWasPulled(String reference, String digest, String pinned) {
    assertThat(new Image(reference, digest).pinned()).isEqualTo(pinned);
  }

  @Test
  void aTaskKeepsItsImageUnlessItMovesToAnotherDevice() throws IOException {
    Snapshot record = record("sha256:ab");
    Run run = record.run();
    Task onGpu = new Task(TRAINING, "finetune", Map.of("device", "cuda"), List.of(), null);
    Run moved = new Run(1, "a", "a", 0, run.experiment(), "", Map.of(), Map.of(), List.of(onGpu));

    assertThat(ClusterRerun.images(record, new Order.Recorded(run, false)))
        .isEqualTo(Map.of(TRAINING, "r/finetune@sha256:ab"));
    assertThat(ClusterRerun.images(record, new Order.Recorded(moved, false))).isEmpty();
  }

  @Test
  void aDiffNamesAnotherImage() throws IOException {
    assertThat(RunDiff.of(record("sha256:ab"), record("sha256:cd")).code())
        .extracting(Change::name)
        .containsExactly("finetune image");
  }

  @Test
  void aWorkflowCarriesTheRecordWithItsImagesAndTheEndOfEachCurve() throws IOException {
    Snapshot record = record("sha256:ab");
    Result result = new Result(Json.MAPPER.createObjectNode(), "", Result.pack(record));
    Map<String, String> outputs = Map.of("result", Json.MAPPER.writeValueAsString(result));
    Workflow.Pod close = new Workflow.Pod("p", "", Dag.CLOSE, Phase.SUCCEEDED, "", "0", outputs);

    Snapshot carried =
        Result.record(new Workflow("w", "", Phase.SUCCEEDED, "", false, List.of(close)))
            .orElseThrow();

    assertThat(carried).isEqualTo(record.withoutCurves());
    assertThat(carried.images()).isEqualTo(record.images());
    assertThat(carried.journals().get(TRAINING).metrics())
        .extracting(Metric::name)
        .doesNotHaveDuplicates()
        .contains("best_dev_accuracy");
  }

  @Test
  void podsKnowTheScratchStoreByTheLocationInTheWorkflow() throws IOException {
    Job job = Job.of(new Order.Recorded(record("sha256:ab").run(), false), Map.of());
    for (var home : Map.of("pvc://claim", "/store", "s3://b/p", "s3://b/p").entrySet()) {
      Site site = new Site("r", "t", RerunStore.in(home.getKey()).location());
      String location = Dag.workflow(job, site).at("/spec/arguments/parameters/2/value").asText();

      assertThat(RerunStore.at(location).map(RerunStore::home)).contains(home.getValue());
      assertThat(RerunStore.at(home.getValue() + "/scratch/mine")).isEqualTo(Optional.empty());
    }
  }

  @Test
  void aScratchStoreGetsCopiesOfUploadsAndGoesWithoutTheOriginals(@TempDir Path folder)
      throws IOException {
    Path sample = Launcher.ROOT.resolve("experiments/sample");
    Sources sources = Sources.survey(Map.of("a", sample, "b", sample.resolve("tweets.txt")));
    Uploads home = new Uploads(LocalStore.open(folder));
    for (Run.Source source : sources.uploaded().values()) {
      home.put(source, Path.of(source.origin()));
      RerunStore scratch = RerunStore.in(folder.toString());
      Uploads copies = new Uploads(LocalStore.open(Path.of(scratch.location())));

      home.copy(source, copies);
      assertThat(copies.has(source)).isTrue();
      scratch.delete(Map.of());
      assertThat(folder.resolve("scratch")).isEmptyDirectory();
      assertThat(home.has(source)).isTrue();
    }
  }

  private static Snapshot record(String digest) throws IOException {
    Path file = Launcher.ROOT.resolve("cli/src/test/fixtures/format-1/record.json");
    Snapshot local = Snapshot.parse(Json.read(file, JsonNode.class), "The record");
    Image image = new Image("r/finetune:1", "r/finetune@" + digest);
    return new Snapshot(local.run(), local.journals(), local.ending(), Map.of(TRAINING, image));
  }
}
