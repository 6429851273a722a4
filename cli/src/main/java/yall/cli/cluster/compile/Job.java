package yall.cli.cluster.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.Planner;
import yall.cli.experiment.Resources;
import yall.cli.experiment.Settled;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.step.InputException;
import yall.step.Json;

/**
 * All that a workflow is compiled from.
 *
 * @param order from which the workflow's first task derives the same tasks
 * @param images for tasks that are not to run in the site's images, by the task's name
 */
public record Job(
    String name, Order order, List<Task> tasks, Resources resources, Map<String, String> images) {

  /** Checks every option that can be checked without a network. */
  public static Job of(Experiment experiment, Order order, Steps steps) {
    List<Task> tasks = new ArrayList<>();
    for (Task task : Planner.plan(experiment, order.sources())) {
      // Settling a model's name asks the hub, which only the cluster has to reach.
      boolean asksHub = task.step().equals("fetch") && task.options().containsKey("model");
      tasks.add(asksHub ? task : Placement.settle(experiment, task, steps));
    }
    return new Job(
        experiment.name(),
        order,
        Settled.ofSettled(experiment, tasks, steps).tasks(),
        experiment.resources(),
        Map.of());
  }

  /** A settled run again. Its sources must be {@link Run.Source#uploaded()}. */
  public static Job of(Order.Recorded order, Map<String, String> images) throws IOException {
    Run run = order.run();
    if (!images.values().stream().allMatch(image -> image.matches("\\w[\\w.:/@-]*"))) {
      throw new InputException("The record of run " + run.id() + " has a malformed image name.");
    }
    Resources resources =
        run.experiment().has("resources")
            ? Json.MAPPER.treeToValue(run.experiment().get("resources"), Resources.class)
            : Resources.UNSET;
    return new Job(run.name(), order, run.tasks(), resources, images);
  }

  /** The resource that some task will wait for, if any may need a GPU. */
  public Optional<String> gpuResource() {
    String resource = Objects.requireNonNullElse(resources.gpuResource(), "nvidia.com/gpu");
    return tasks.stream().filter(Placement::onGpu).findAny().map(task -> resource);
  }
}
