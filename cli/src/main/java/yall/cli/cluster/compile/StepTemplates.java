package yall.cli.cluster.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;

/** The WorkflowTemplates that every DAG refers to, put together from the YAML beside this class. */
public final class StepTemplates {
  /** Long enough for a training to save BERT-large and its optimizer to a bucket. */
  private static final String TRAINING_GRACE_SECONDS = "300";

  private StepTemplates() {}

  public static String step(String step) throws IOException {
    Size size = Size.usual(step);
    Map<String, String> values = parts();
    values.put("step", step);
    values.put("cpu", size.cpu());
    values.put("memory", size.memory());
    values.put("grace", step.equals("finetune") ? TRAINING_GRACE_SECONDS : "30");
    String gpu = Placement.GPU_STEPS.contains(step) ? resource("gpu") : "";
    return StringSubstitutor.replace(resource("step") + gpu, values);
  }

  /** The tasks that open and close a run, and the look-up. */
  public static String run() throws IOException {
    Map<String, String> values = parts();
    values.put(
        "lookUp",
        part("task").replace("${container}", "          - --look-up\n${small}\n${container}"));
    return StringSubstitutor.replace(resource("run"), values);
  }

  static String resource(String name) throws IOException {
    return IOUtils.toString(requireNonNull(StepTemplates.class.getResource(name + ".yaml")), UTF_8);
  }

  private static Map<String, String> parts() throws IOException {
    Map<String, String> parts = new HashMap<>();
    for (String name : new String[] {"task", "retry", "container", "small"}) {
      parts.put(name, part(name));
    }
    return parts;
  }

  private static String part(String name) throws IOException {
    return resource(name).stripTrailing();
  }
}
