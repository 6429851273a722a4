package yall.cli;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import yall.cli.cluster.Result;
import yall.cli.cluster.States;
import yall.cli.cluster.Submission;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.compile.Job;
import yall.cli.cluster.compile.Order;
import yall.cli.cluster.compile.Placement;
import yall.cli.cluster.compile.Site;
import yall.runner.RunRecord;
import yall.runner.mlflow.LoggedRecords;
import yall.runner.pod.RerunStore;
import yall.runner.record.Image;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.runner.store.Stores;
import yall.step.Failure;
import yall.step.UsageException;

/** Executes a rerun as a workflow, whose exit handler reports the record and removes the store. */
final class ClusterRerun {
  private final Argo argo;
  private final Site site;

  /** {@code record} has no curves, and is empty if the run could not be opened. */
  record Execution(Optional<Snapshot> record, int status) {}

  ClusterRerun(Argo argo, Site site) {
    this.argo = argo;
    this.site = site;
  }

  /** From MLflow, this machine's store, the site's bucket, or else the run's own workflow. */
  Snapshot find(String id) throws IOException {
    Store here = LocalStore.inspect(Installation.home());
    if (LoggedRecords.isId(id) || RunRecord.exists(here, id)) {
      return PastRun.find(id, here).record();
    }
    if (site.claim().isEmpty()) {
      Store bucket = Stores.open(site.store(), System.getenv());
      if (RunRecord.exists(bucket, id)) {
        return PastRun.find(id, bucket).record();
      }
    }
    String remedy = " Once run " + id + " has ended, its id in MLflow finds its record too.";
    Workflow workflow;
    try {
      workflow = argo.get(id);
    } catch (UsageException refused) {
      throw new UsageException(refused.getMessage() + remedy, refused);
    }
    return Result.record(workflow)
        .orElseThrow(() -> new UsageException("The workflow holds no record." + remedy));
  }

  Execution execute(Snapshot original, Order.Recorded order) throws IOException {
    if (Result.pack(original).isEmpty()) {
      throw new UsageException(
          "The run has too many tasks for a workflow to report on. Repeat it without --cluster.");
    }
    Map<String, String> images = images(original, order);
    Site scratch = new Site(site.registry(), site.tag(), RerunStore.in(site.store()).location());
    Submission submission = Submission.start(argo, Job.of(order, images), scratch, System.getenv());
    String name = submission.name();
    System.err.printf("Ctrl-C gives up the verdicts; `yall stop %s` ends the workflow.%n", name);
    Workflow workflow = submission.await();

    Optional<Snapshot> repeat = Result.record(workflow);
    repeat.ifPresent(record -> warnOfMovedTags(images.keySet(), original, record));
    int status = States.exitStatus(workflow);
    if (status != 0 || repeat.isEmpty()) {
      String state = status == 0 ? "left no record" : States.of(workflow);
      System.err.printf("yall: rerun %s %s. %s%n", name, state, States.remedy(workflow));
      return new Execution(repeat, status == 0 ? Failure.OTHER : status);
    }
    return new Execution(repeat, 0);
  }

  /** The recorded ones, by task. A task that moves to another device needs another image. */
  static Map<String, String> images(Snapshot original, Order.Recorded order) {
    Map<String, Boolean> wasOnGpu = new TreeMap<>();
    original.run().tasks().forEach(task -> wasOnGpu.put(task.name(), Placement.onGpu(task)));
    Map<String, String> images = new TreeMap<>();
    for (Task task : order.run().tasks()) {
      Image image = original.images().get(task.name());
      if (image != null && wasOnGpu.getOrDefault(task.name(), false) == Placement.onGpu(task)) {
        images.put(task.name(), image.pinned());
      }
    }
    return images;
  }

  private static void warnOfMovedTags(Set<String> tasks, Snapshot original, Snapshot repeat) {
    Set<String> moved = new TreeSet<>();
    for (String task : tasks) {
      Image was = original.images().get(task);
      Image is = repeat.images().get(task);
      if (was != null
          && is != null
          && was.reference().equals(is.reference())
          && was.digest() != null
          && is.digest() != null
          && !was.digest().equals(is.digest())) {
        moved.add(was.reference());
      }
    }
    if (!moved.isEmpty()) {
      System.err.println("Not the image that the run had: " + String.join(", ", moved) + ".");
    }
  }
}
