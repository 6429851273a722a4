package yall.cli.cluster.compile;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.Resources;
import yall.cli.experiment.Settled;
import yall.runner.Steps;
import yall.runner.record.Task;
import yall.step.UsageException;

/**
 * Settles a graph for a cluster, where the machine that plans cannot see the GPU. So the
 * experiment's resources decide the device, and on CUDA {@code precision: auto} is left to the pod.
 */
public final class Placement {
  /** The steps that have a CUDA image. */
  static final List<String> GPU_STEPS = List.of("finetune", "evaluate");

  private static final String DEVICE = "device";
  private static final String PRECISION = "precision";
  private static final String AUTO = "auto";
  private static final String CUDA = "cuda";
  private static final String CPU = "cpu";

  private Placement() {}

  public static Settled settle(Experiment experiment, List<Task> planned, Steps steps) {
    return Settled.ofSettled(
        experiment, planned.stream().map(task -> settle(experiment, task, steps)).toList(), steps);
  }

  /** Also checks the task's options. */
  public static Task settle(Experiment experiment, Task task, Steps steps) {
    boolean gpu = wantsGpu(task, experiment.resources());
    // Any other device is a mistake, which the step reports.
    boolean standIn = gpu || (GPU_STEPS.contains(task.step()) && is(task, DEVICE, AUTO));
    Task checked = standIn ? with(task, DEVICE, CPU) : task;
    Task settled = Settled.settle(checked, steps);
    if (!gpu) {
      return settled;
    }
    return with(is(task, PRECISION, AUTO) ? with(settled, PRECISION, AUTO) : settled, DEVICE, CUDA);
  }

  /** Of a settled task. */
  public static boolean onGpu(Task task) {
    return CUDA.equals(task.options().get(DEVICE));
  }

  private static boolean wantsGpu(Task task, Resources resources) {
    if (!GPU_STEPS.contains(task.step())) {
      return false;
    }
    boolean trains = task.step().equals("finetune");
    String gpus = trains ? resources.gpus() : resources.evaluateGpus();
    if (!is(task, DEVICE, CUDA)) {
      return is(task, DEVICE, AUTO) && (gpus == null ? trains : !gpus.equals("0"));
    }
    if ("0".equals(gpus)) {
      throw new UsageException(
          "%s.device is cuda, but resources.%s is 0. Change one of them."
              .formatted(task.step(), trains ? "gpus" : "evaluate-gpus"));
    }
    return true;
  }

  private static boolean is(Task task, String option, String value) {
    return task.options().getOrDefault(option, AUTO).equalsIgnoreCase(value);
  }

  private static Task with(Task task, String option, String value) {
    Map<String, String> options = new TreeMap<>(task.options());
    options.put(option, value);
    return new Task(task.name(), task.step(), options, task.inputs(), task.cell());
  }
}
