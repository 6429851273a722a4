package yall.cli.cluster.pod;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.cli.Summary;
import yall.cli.cluster.Result;
import yall.cli.cluster.States;
import yall.cli.cluster.argo.KubernetesApi;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.compile.Dag;
import yall.runner.RunRecord;
import yall.runner.mlflow.Tracking;
import yall.runner.pod.Pod;
import yall.runner.pod.RerunStore;
import yall.runner.record.Ending.Outcome;
import yall.runner.record.Image;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.store.Store;
import yall.runner.store.Stores;
import yall.step.Json;
import yall.step.UsageException;

/** A workflow's exit handler: ends the run record, replays it into MLflow, and sums it up. */
@Command(name = "close-run")
public final class CloseRun implements Callable<Integer> {
  @Option(names = "--store", required = true)
  private String location;

  @Option(names = "--run", required = true)
  private String id;

  @Option(names = "--result", required = true)
  private Path resultFile;

  public static void main(String[] args) {
    Pod.main(new CloseRun(), args);
  }

  @Override
  public Integer call() throws IOException {
    Store store = Stores.open(location, System.getenv());
    if (RunRecord.exists(store, id)) {
      close(RunRecord.load(store, id));
    } else {
      System.err.println("close: the run was never opened");
    }
    Optional<RerunStore> scratch = RerunStore.at(location);
    if (scratch.isPresent()) {
      try {
        scratch.get().delete(System.getenv());
      } catch (IOException | UsageException e) {
        // A retry would find half a store, and lose the result.
        System.err.println("close: " + location + " is not removed. " + e.getMessage());
      }
    }
    return 0;
  }

  private void close(RunRecord record) throws IOException {
    boolean stopped = false;
    try (KubernetesApi api = new KubernetesApi()) {
      Workflow workflow = api.get(id);
      stopped = workflow.stopped();
      record.saveImages(imagesByTask(workflow, api.images(id)));
    } catch (IOException | UsageException e) {
      // Closing the runs in MLflow matters more.
      System.err.println("close: the images are not recorded. " + e.getMessage());
    }
    Snapshot tasks = Snapshot.of(record);
    boolean finished = record.run().tasks().stream().allMatch(task -> tasks.done(task).isPresent());
    record.end(finished ? Outcome.FINISHED : stopped ? Outcome.STOPPED : Outcome.FAILED);

    Tracking tracking = Tracking.start(record, RerunStore.tracking(location), System.err::println);
    tracking.close();
    Files.write(resultFile, Json.MAPPER.writeValueAsBytes(result(record, tracking.address())));
  }

  private static Map<String, Image> imagesByTask(Workflow workflow, Map<String, Image> byPod) {
    Map<String, Image> images = new TreeMap<>();
    for (Workflow.Pod pod : States.latest(workflow).values()) {
      // A look-up's image could not have done the task.
      if (!pod.template().equals(Dag.LOOK_UP)) {
        images.compute(pod.task(), (name, none) -> byPod.get(pod.name()));
      }
    }
    return images;
  }

  private Result result(RunRecord record, Optional<String> mlflow) throws IOException {
    ObjectNode summary = Json.MAPPER.valueToTree(Summary.of(record, mlflow));
    Snapshot ended = Snapshot.of(record);
    String packed = Result.pack(ended);
    Optional<Journal> journal = ended.tasks("report").stream().findFirst().flatMap(ended::done);
    // A rerun's report goes with its store.
    if (journal.isEmpty() || RerunStore.at(location).isPresent()) {
      return new Result(summary.putNull("report"), "", packed);
    }
    // A path in this pod would mean nothing to the user.
    summary.put("report", location + "/outputs/report/" + journal.get().key() + "/report.html");
    String tables = Files.readString(record.output(record.task("report"), "report.txt"));
    return new Result(summary, tables, packed);
  }
}
