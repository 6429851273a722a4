package yall.cli.experiment;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import yall.runner.StepType;
import yall.runner.Steps;

/**
 * What an experiment's pods ask a cluster for. None of it is in a key, and {@code yall run} ignores
 * it. Each value has a form that Argo and Kubernetes take literally.
 *
 * @param gpus for each fine-tuning; null if the experiment does not say
 * @param evaluateGpus the same for each evaluation
 * @param nodeSelector of GPU pods, as {@code label=value}
 * @param runtimeClass of GPU pods
 * @param parallelism the most pods at once
 * @param cpu cores, by step
 * @param memory by step, such as {@code 4Gi}
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class)
public record Resources(
    @Nullable String gpus,
    @Nullable String evaluateGpus,
    @Nullable String gpuResource,
    @Nullable List<String> nodeSelector,
    @Nullable String runtimeClass,
    @Nullable String parallelism,
    Map<String, String> cpu,
    Map<String, String> memory) {

  public static final Resources UNSET =
      new Resources(null, null, null, null, null, null, Map.of(), Map.of());

  private static final List<String> KEYS =
      List.of(
          "gpus",
          "evaluate-gpus",
          "gpu-resource",
          "node-selector",
          "runtime-class",
          "parallelism",
          "cpu",
          "memory");

  private enum Form {
    GPUS("[01]", "0 or 1, since a task uses one GPU at most"),
    COUNT("[1-9][0-9]{0,3}", "a whole number from 1 to 9999"),
    MEMORY("[1-9][0-9]{0,6}[MG]i", "a size such as 512Mi or 16Gi"),
    RESOURCE("[a-z0-9.-]+/[\\w.-]+", "a name such as nvidia.com/gpu"),
    LABEL("([a-z0-9.-]+/)?[\\w.-]+=[\\w.-]*", "labels such as nvidia.com/gpu.family=ampere"),
    NAME("[a-z0-9][a-z0-9.-]*", "a name such as nvidia");

    private final String pattern;
    private final String description;

    Form(String pattern, String description) {
      this.pattern = pattern;
      this.description = description;
    }

    String of(Setting setting) {
      if (!setting.text().matches(pattern)) {
        throw setting.error("takes " + description + ", not '" + setting.text() + "'.");
      }
      return setting.text();
    }

    @Nullable String optional(@Nullable Setting setting) {
      return setting == null ? null : of(setting);
    }
  }

  static Resources read(@Nullable Setting section, Steps steps) {
    if (section == null) {
      return UNSET;
    }
    Map<String, Setting> entries = section.entries(KEYS);
    Setting selector = entries.get("node-selector");
    return new Resources(
        Form.GPUS.optional(entries.get("gpus")),
        Form.GPUS.optional(entries.get("evaluate-gpus")),
        Form.RESOURCE.optional(entries.get("gpu-resource")),
        selector == null ? null : selector.items().stream().map(Form.LABEL::of).toList(),
        Form.NAME.optional(entries.get("runtime-class")),
        Form.COUNT.optional(entries.get("parallelism")),
        byStep(entries.get("cpu"), Form.COUNT, steps),
        byStep(entries.get("memory"), Form.MEMORY, steps));
  }

  private static Map<String, String> byStep(@Nullable Setting section, Form form, Steps steps) {
    Map<String, String> values = new TreeMap<>();
    if (section != null) {
      section
          .entries(steps.all().stream().map(StepType::name).toList())
          .forEach((step, value) -> values.put(step, form.of(value)));
    }
    return values;
  }
}
