package yall.cli.cluster.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.ExperimentReader;
import yall.runner.Steps;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.UsageException;

class DagTest {
  private static final Steps STEPS = Steps.load();
  private static final Site SITE = new Site(Site.REGISTRY, Site.TAG, Site.STORE);
  private static final String TRAINING = "finetune-twitter-seed-1";
  private static final String SCORING = "evaluate-twitter-seed-1-on-europarl";

  @Test
  void onlyFineTuningGetsAGpuAndItsPrecisionIsLeftToThePod() throws IOException {
    Job job = job();

    assertThat(job.tasks())
        .filteredOn(Placement::onGpu)
        .extracting(Task::step)
        .containsOnly("finetune");
    assertThat(options(job, TRAINING)).containsEntry("precision", "auto");
    assertThat(options(job, SCORING)).containsEntry("device", "cpu").doesNotContainValue("auto");
    assertThat(template(job, TRAINING)).isEqualTo("finetune-on-gpu");
    assertThat(template(job, SCORING)).isEqualTo("evaluate");
    assertThat(options(job("finetune.precision=FP32"), TRAINING))
        .containsEntry("precision", "fp32");
  }

  @Test
  void theResourcesAndTheDeviceDecideWhoGetsAGpu() throws IOException {
    assertThat(template(job("resources.gpus=0"), TRAINING)).isEqualTo("finetune");
    assertThat(template(job("finetune.device=cpu"), TRAINING)).isEqualTo("finetune");
    assertThat(template(job("resources.evaluate-gpus=1"), SCORING)).isEqualTo("evaluate-on-gpu");
    assertThatThrownBy(() -> job("finetune.device=cuda", "resources.gpus=0"))
        .hasMessageContaining("resources.gpus is 0");
  }

  @Test
  void resourcesReachThePodsAndNoTasksOptions() throws IOException {
    Job job =
        job(
            "resources.gpu-resource=nvidia.com/mig-1g.10gb",
            "resources.node-selector=a.io/pool=x,zone=1",
            "resources.runtime-class=nvidia",
            "resources.cpu.finetune=8",
            "resources.memory.finetune=40Gi",
            "resources.parallelism=2");

    assertThat(arguments(task(Dag.workflow(job, SITE), TRAINING)))
        .isEqualTo(
            Map.of(
                "task", TRAINING,
                "gpu-resource", "nvidia.com/mig-1g.10gb",
                "node-selector", "{\"a.io/pool\":\"x\",\"zone\":\"1\"}",
                "runtime-class", "nvidia",
                "cpu", "8",
                "memory", "40Gi"));
    assertThat(Dag.workflow(job, SITE).at("/spec/parallelism").intValue()).isEqualTo(2);
    assertThat(job.tasks()).isEqualTo(job().tasks());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "resources.gpus=2",
        "resources.memory.finetune=16",
        "resources.cpu.fintune=2",
        "resources.node-selector=a={{b}}",
        "resources.gpu-resource=a/b\": 1",
        "finetune.device=gpu",
        "finetune.epochs=-1"
      })
  void aBadValueIsRefusedBeforeSubmitting(String setting) {
    assertThatThrownBy(() -> job(setting)).isInstanceOf(UsageException.class);
  }

  @Test
  void theUsersTextIsOnlyInTheOrder() throws IOException {
    String odd = "{{=1+1}} $(HOME) \"x\"";
    Job job = job("name=" + odd, "note=" + odd, "finetune.model=" + odd);
    JsonNode workflow = Dag.workflow(job, SITE);

    assertThat(workflow + Dag.template(job, SITE)).doesNotContain("1+1", "$(");
    assertThat(workflow.at("/metadata/generateName").asText()).isEqualTo("1-1-home-x-");
    assertThat(Order.parse(arguments(task(workflow, Dag.OPEN)).get("experiment")))
        .isEqualTo(job.order());
  }

  @Test
  void aTaskDependsOnEachTaskThatItReads() throws IOException {
    JsonNode workflow = Dag.workflow(job(), SITE);

    assertThat(task(workflow, SCORING).path("depends").asText().split(" && "))
        .contains(TRAINING, "split-europarl")
        .doesNotHaveDuplicates();
    assertThat(task(workflow, "fetch-model").path("depends").asText()).isEqualTo(Dag.OPEN);
  }

  @Test
  void eachSeedOfATemplateIsAParameter() throws IOException {
    JsonNode template =
        Json.MAPPER.valueToTree(new Yaml().load(Dag.template(job("seeds=11,1"), SITE)));

    assertThat(arguments(template.get("spec")))
        .containsEntry("seed-1", "11")
        .containsEntry("seed-2", "1");
    assertThat(arguments(task(template, "evaluate-twitter-trial-2-on-europarl")))
        .containsEntry("task", "evaluate-twitter-seed-{{workflow.parameters.seed-2}}-on-europarl");
  }

  @Test
  void aRecordedRunCompilesWithItsResourcesAndImagesIntoAFolderOfTheStore() throws IOException {
    Job planned = job("resources.memory.finetune=40Gi");
    ObjectNode experiment = Json.MAPPER.createObjectNode();
    experiment.set("resources", Json.MAPPER.valueToTree(planned.resources()));
    Run run = new Run(1, "old", "paper", 0, experiment, "", Map.of(), Map.of(), planned.tasks());
    Order.Recorded order = new Order.Recorded(run, false);

    JsonNode workflow =
        Dag.workflow(
            Job.of(order, Map.of(TRAINING, "r/finetune-cuda@sha256:ab")),
            new Site("r", "t", "pvc://claim/scratch/x"));

    assertThat(arguments(task(workflow, TRAINING)))
        .containsEntry("image", "r/finetune-cuda@sha256:ab")
        .containsEntry("memory", "40Gi");
    assertThat(arguments(workflow.get("spec"))).containsEntry("store", "/store/scratch/x");
    assertThat(Order.parse(arguments(task(workflow, Dag.OPEN)).get("experiment"))).isEqualTo(order);
    assertThat(arguments(task(workflow, Dag.OPEN))).containsEntry("await-uploads", "false");
    assertThatThrownBy(() -> Job.of(order, Map.of(TRAINING, "r/{{=1+1}}")))
        .hasMessageContaining("malformed image name");
  }

  private static Job job(String... overrides) throws IOException {
    Path file = Path.of(System.getProperty("yall.root"), "experiments/paper.yaml");
    Experiment experiment = new ExperimentReader(STEPS).read(file, List.of(overrides));
    return Job.of(experiment, new Order.Bundled("paper", List.of(overrides)), STEPS);
  }

  private static Map<String, String> options(Job job, String task) {
    return job.tasks().stream()
        .filter(t -> t.name().equals(task))
        .findFirst()
        .orElseThrow()
        .options();
  }

  private static String template(Job job, String task) throws IOException {
    return task(Dag.workflow(job, SITE), task).at("/templateRef/template").asText();
  }

  private static JsonNode task(JsonNode workflow, String name) {
    return workflow
        .at("/spec/templates/0/dag/tasks")
        .valueStream()
        .filter(task -> task.path("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Map<String, String> arguments(JsonNode owner) {
    Map<String, String> values = new TreeMap<>();
    owner
        .at("/arguments/parameters")
        .forEach(each -> values.put(each.path("name").asText(), each.path("value").asText()));
    return values;
  }
}
