package yall.cli.cluster;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import yall.cli.cluster.argo.Workflow;
import yall.cli.cluster.argo.Workflow.Phase;
import yall.cli.cluster.argo.Workflow.Pod;
import yall.cli.cluster.compile.Dag;
import yall.step.Failure;

/** A workflow's state in plain words. */
public final class States {
  private States() {}

  public static String of(Workflow workflow) {
    if (workflow.stopped() && workflow.phase() != Phase.SUCCEEDED) {
      return workflow.phase().ended() ? "stopped" : "stopping";
    }
    return workflow.phase().name().toLowerCase(Locale.ROOT);
  }

  /** Of each task that has a pod, in the order in which they got one. */
  public static Map<String, String> byTask(Workflow workflow) {
    Map<String, String> states = new LinkedHashMap<>();
    latest(workflow).forEach((task, pod) -> states.put(task, of(pod, workflow.stopped())));
    return states;
  }

  /** As {@code yall run} would exit. */
  public static int exitStatus(Workflow workflow) {
    if (workflow.phase() == Phase.SUCCEEDED) {
      return 0;
    }
    return latest(workflow).values().stream()
        .map(Pod::exitCode)
        .filter(code -> code.matches("[23]"))
        .map(Integer::parseInt)
        .findFirst()
        .orElse(Failure.OTHER);
  }

  /** Where to look next. A workflow that Argo refused has no pods, and only its message. */
  public static String remedy(Workflow workflow) {
    if (!workflow.pods().isEmpty()) {
      return "See `yall logs " + workflow.name() + "`.";
    }
    boolean undeployed = workflow.message().contains("not found");
    return workflow.message() + (undeployed ? ". Run `make deploy`." : "");
  }

  public static Map<String, Pod> latest(Workflow workflow) {
    Map<String, Pod> latest = new LinkedHashMap<>();
    workflow.pods().forEach(pod -> latest.put(pod.task(), pod));
    return latest;
  }

  static String of(Pod pod, boolean stopped) {
    String status = pod.outputs().getOrDefault("status", "done");
    return switch (pod.phase()) {
      case PENDING -> waiting(pod);
      case RUNNING ->
          pod.template().equals(Dag.LOOK_UP) ? "looking for a stored output" : "running";
      case SUCCEEDED -> status.equals("missing") ? "not stored" : status;
      case FAILED -> stopped && pod.message().contains("shutdown") ? "stopped" : failed(pod);
    };
  }

  private static String failed(Pod pod) {
    if (pod.message().contains("OOMKilled")) {
      return "failed: out of memory. Raise resources.memory.%s."
          .formatted(pod.template().replaceFirst("-cuda$", ""));
    }
    return "failed: " + pod.message().replaceFirst("^(main: )?Error \\(exit code \\d+\\): ", "");
  }

  private static String waiting(Pod pod) {
    String message = pod.message();
    if (message.matches("|PodInitializing|ContainerCreating")) {
      return "starting";
    }
    String text = message.toLowerCase(Locale.ROOT);
    String cause;
    if (text.matches("(?s).*(errimage|imagepull|invalidimagename).*")) {
      cause = "its image cannot be pulled. Run `make images`, and check --registry and --tag";
    } else if (text.matches("(?s).*persistent ?volume.*")) {
      cause = "the store's volume is missing or not bound. Run `make deploy`, or check --store";
    } else if (text.matches("(?s).*insufficient \\S+/.*")) {
      cause = "no node has a free GPU. To train without one, stop and --set resources.gpus=0";
    } else if (pod.template().endsWith("-cuda") && text.contains("selector")) {
      cause = "no GPU node matches resources.node-selector";
    } else if (text.matches("(?s).*insufficient (cpu|memory).*")) {
      // Usual while other tasks run. Without the scheduler's counts, it is said only once.
      return "waiting: no node has enough free CPU or memory (resources.cpu, resources.memory)";
    } else {
      return "waiting: " + message;
    }
    return "waiting: " + cause + ".\n  " + message;
  }
}
