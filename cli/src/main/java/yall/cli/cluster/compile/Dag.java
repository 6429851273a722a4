package yall.cli.cluster.compile;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import yall.cli.experiment.Resources;
import yall.runner.record.Input;
import yall.runner.record.Task;
import yall.step.Json;

/** Compiles a job's graph to an Argo DAG, whose tasks refer to the {@link StepTemplates}. */
public final class Dag {
  public static final String OPEN = "open";
  public static final String CLOSE = "close";
  public static final String LOOK_UP = "look-up";

  /** The label of every workflow that is a run. */
  public static final String LABEL = "yall/experiment";

  private static final String RUN_TEMPLATES = "yall-run";
  private static final int NAME_LENGTH = 30;

  private final Job job;
  private final Site site;
  private final Knobs knobs;

  private Dag(Job job, Site site, Knobs knobs) {
    this.job = job;
    this.site = site;
    this.knobs = knobs;
  }

  /** A WorkflowTemplate, as YAML. */
  public static String template(Job job, Site site) throws IOException {
    Dag dag = new Dag(job, site, Knobs.of(job.tasks()));
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    return new Yaml(options).dump(dag.document("WorkflowTemplate", "name", "", Map.of()));
  }

  /** A Workflow for a client that stays until the job's sources are in the store. */
  public static JsonNode workflow(Job job, Site site) throws IOException {
    boolean throughPod = site.claim().isPresent() && !job.order().offered().isEmpty();
    Map<String, String> uploads = Map.of("await-uploads", Boolean.toString(throughPod));
    return Json.MAPPER.valueToTree(
        new Dag(job, site, Knobs.NONE).document("Workflow", "generateName", "-", uploads));
  }

  private Map<String, Object> document(
      String kind, String nameKey, String nameEnd, Map<String, String> opening) throws IOException {
    Map<String, String> arguments = new LinkedHashMap<>(knobs.defaults());
    arguments.put("registry", site.registry());
    arguments.put("tag", site.tag());
    arguments.put("store", site.location());

    Map<String, Object> spec = map("arguments", parameters(arguments));
    spec.put("workflowMetadata", map("labels", map(LABEL, name())));
    spec.putAll(new Yaml().<Map<String, Object>>load(StepTemplates.resource("workflow")));
    Optional.ofNullable(job.resources().parallelism())
        .ifPresent(most -> spec.put("parallelism", Integer.valueOf(most)));
    spec.put("volumes", List.of(storeVolume(), map("name", "tmp", "emptyDir", map())));

    List<Object> tasks = new ArrayList<>(List.of(open(opening)));
    job.tasks().forEach(task -> tasks.add(task(task)));
    Object close = map("name", CLOSE, "templateRef", reference(RUN_TEMPLATES, CLOSE));
    spec.put(
        "templates",
        List.of(
            map("name", "main", "dag", map("tasks", tasks)),
            map("name", "exit", "steps", List.of(List.of(close)))));
    return map(
        "apiVersion",
        "argoproj.io/v1alpha1",
        "kind",
        kind,
        "metadata",
        map(nameKey, name() + nameEnd, "labels", map(LABEL, name())),
        "spec",
        spec);
  }

  /** The experiment's name, as far as Kubernetes takes it. */
  private String name() {
    String plain = job.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    return StringUtils.defaultIfEmpty(
        StringUtils.strip(StringUtils.left(plain, NAME_LENGTH), "-"), "experiment");
  }

  private Object storeVolume() {
    return site.claim()
        .map(claim -> map("name", "store", "persistentVolumeClaim", map("claimName", claim)))
        .orElse(map("name", "store", "emptyDir", map()));
  }

  private Object open(Map<String, String> more) throws IOException {
    Map<String, String> arguments = new LinkedHashMap<>(Map.of("experiment", job.order().text()));
    arguments.putAll(knobs.arguments());
    arguments.putAll(more);
    return map(
        "name", OPEN,
        "templateRef", reference(RUN_TEMPLATES, OPEN),
        "arguments", parameters(arguments));
  }

  private Object task(Task task) {
    Map<String, String> arguments = new LinkedHashMap<>(Map.of("task", knobs.recordName(task)));
    arguments.put("image", job.images().get(task.name()));
    Size size = Size.of(task, job.resources());
    Size usual = Size.usual(task.step());
    arguments.put("cpu", size.cpu().equals(usual.cpu()) ? null : size.cpu());
    arguments.put("memory", size.memory().equals(usual.memory()) ? null : size.memory());
    boolean gpu = Placement.onGpu(task);
    if (gpu) {
      Resources resources = job.resources();
      arguments.put("gpu-resource", resources.gpuResource());
      arguments.put("runtime-class", resources.runtimeClass());
      List<String> labels = resources.nodeSelector();
      arguments.put("node-selector", labels == null ? null : selector(labels));
    }
    arguments.values().removeIf(Objects::isNull);
    return map(
        "name", knobs.dagName(task),
        "depends", depends(task),
        "templateRef", reference("yall-" + task.step(), task.step() + (gpu ? "-on-gpu" : "")),
        "arguments", parameters(arguments));
  }

  private String depends(Task task) {
    List<String> upstream = task.inputs().stream().map(Input::task).toList();
    String names =
        job.tasks().stream()
            .filter(other -> upstream.contains(other.name()))
            .map(knobs::dagName)
            .collect(Collectors.joining(" && "));
    return names.isEmpty() ? OPEN : names;
  }

  private static String selector(List<String> labels) {
    Map<String, String> selector = new TreeMap<>();
    labels.forEach(
        label ->
            selector.put(
                StringUtils.substringBefore(label, "="), StringUtils.substringAfter(label, "=")));
    return Json.MAPPER.valueToTree(selector).toString();
  }

  private static Object reference(String name, String template) {
    return map("name", name, "template", template);
  }

  private static Object parameters(Map<String, String> values) {
    List<Object> parameters = new ArrayList<>();
    values.forEach((name, value) -> parameters.add(map("name", name, "value", value)));
    return map("parameters", parameters);
  }

  /** Keys and values by turns, kept in that order. */
  private static Map<String, Object> map(Object... pairs) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      map.put((String) pairs[i], pairs[i + 1]);
    }
    return map;
  }
}
