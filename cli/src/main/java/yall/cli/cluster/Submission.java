package yall.cli.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.ThreadUtils;
import yall.cli.cluster.argo.Argo;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.argo.Workflow.Phase;
import yall.cli.cluster.compile.Dag;
import yall.cli.cluster.compile.Job;
import yall.cli.cluster.compile.Site;
import yall.runner.Uploads;
import yall.runner.pod.RerunStore;
import yall.runner.record.Run;
import yall.runner.store.Stores;
import yall.step.UsageException;

/** A workflow that this process has created, and whose progress it shows on standard error. */
public final class Submission {
  private static final Duration INTERVAL = Duration.ofSeconds(1);
  private static final Duration OUTAGE = Duration.ofMinutes(5);
  private static final Duration CONTROLLER_DELAY = Duration.ofSeconds(20);

  private final Argo argo;
  private final String name;
  private final Collection<Run.Source> sources;
  private final Instant created = Instant.now();
  private final Set<String> servedPods = new HashSet<>();
  private final Set<String> said = new HashSet<>();

  private Submission(Argo argo, String name, Collection<Run.Source> sources) {
    this.argo = argo;
    this.name = name;
    this.sources = sources;
  }

  /** Returns once the workflow exists and needs nothing more from this machine. */
  public static Submission start(Argo argo, Job job, Site site, Map<String, String> environment)
      throws IOException {
    Collection<Run.Source> sources = job.order().offered();
    boolean throughPod = site.claim().isPresent() && !sources.isEmpty();
    if (!throughPod && !sources.isEmpty()) {
      upload(sources, new Uploads(Stores.open(RerunStore.homeOf(site.store()), environment)));
    }
    String name = argo.create(Dag.workflow(job, site)).name();
    System.err.println("run " + name + " of " + job.name());
    job.gpuResource()
        .filter(argo::lacks)
        .ifPresent(
            gpu ->
                System.err.println(
                    "No node offers %s, so a task that needs a GPU and is not stored will wait."
                            .formatted(gpu)
                        + " To train without one, stop and --set resources.gpus=0."));
    Submission submission = new Submission(argo, name, sources);
    if (throughPod) {
      submission.follow(Submission::opened);
    }
    return submission;
  }

  /** The workflow's name, which is the run's id. */
  public String name() {
    return name;
  }

  /** Follows the workflow to its end. */
  public Workflow await() throws IOException {
    return follow(workflow -> false);
  }

  private static void upload(Collection<Run.Source> sources, Uploads uploads) throws IOException {
    for (Run.Source source : sources) {
      if (!uploads.has(source)) {
        System.err.println("uploading " + source.origin());
        uploads.put(source, Path.of(source.origin()));
      }
    }
  }

  private static boolean opened(Workflow workflow) {
    return workflow.pods().stream()
        .anyMatch(pod -> pod.template().equals(Dag.OPEN) && pod.phase() == Phase.SUCCEEDED);
  }

  private Workflow follow(Predicate<Workflow> enough) throws IOException {
    Instant heard = Instant.now();
    while (true) {
      try {
        Workflow workflow = argo.get(name);
        show(workflow);
        if (workflow.phase().ended() || enough.test(workflow)) {
          return workflow;
        }
        serveUploads(workflow);
        heard = Instant.now();
      } catch (IOException e) {
        if (heard.plus(OUTAGE).isBefore(Instant.now())) {
          throw new IOException(e.getMessage() + " The workflow may go on: yall status " + name, e);
        }
        say("", e.getMessage() + " Trying again.");
      }
      ThreadUtils.sleepQuietly(INTERVAL);
    }
  }

  private void serveUploads(Workflow workflow) throws IOException {
    for (Workflow.Pod pod : workflow.pods()) {
      boolean opening = pod.template().equals(Dag.OPEN) && pod.phase() == Phase.RUNNING;
      try {
        if (opening
            && !servedPods.contains(pod.name())
            && Inbox.send(sources, argo, name, pod.name())) {
          servedPods.add(pod.name());
        }
      } catch (UsageException cannotUpload) {
        argo.stop(name);
        throw cannotUpload;
      }
    }
  }

  private void show(Workflow workflow) {
    for (Workflow.Pod pod : workflow.pods()) {
      String state = States.of(pod, workflow.stopped());
      if (!state.equals("starting")) {
        say(pod.name(), pod.task() + ": " + state);
      }
    }
    if (workflow.phase() == Phase.PENDING
        && created.plus(CONTROLLER_DELAY).isBefore(Instant.now())) {
      say(
          "",
          "Argo has not started the workflow. Does its controller watch this namespace? "
              + workflow.message());
    }
  }

  /** Once for each pod, whatever details follow the first line. */
  private void say(String pod, String text) {
    if (said.add(pod + text.lines().findFirst().orElse(""))) {
      System.err.println(text);
    }
  }
}
