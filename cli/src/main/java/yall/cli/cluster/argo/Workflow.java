package yall.cli.cluster.argo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import yall.step.Json;

/**
 * What yall reads of an Argo Workflow.
 *
 * @param created an ISO 8601 time
 * @param stopped whether someone has asked it to stop
 * @param pods every attempt at every task so far, oldest first
 */
public record Workflow(
    String name, String created, Phase phase, String message, boolean stopped, List<Pod> pods) {

  /** Argo's phases, with its Error counted as a failure. */
  public enum Phase {
    PENDING,
    RUNNING,
    SUCCEEDED,
    FAILED;

    static Phase of(JsonNode status) {
      return switch (status.path("phase").asText()) {
        case "Running" -> RUNNING;
        case "Succeeded" -> SUCCEEDED;
        case "Failed", "Error" -> FAILED;
        default -> PENDING;
      };
    }

    public boolean ended() {
      return this == SUCCEEDED || this == FAILED;
    }
  }

  /**
   * One attempt.
   *
   * @param task the task's name in the run record, or else the template's
   * @param exitCode empty if the container has not exited, or was lost
   */
  public record Pod(
      String name,
      String task,
      String template,
      Phase phase,
      String message,
      String exitCode,
      Map<String, String> outputs) {}

  public static Workflow of(JsonNode json) throws IOException {
    String name = json.at("/metadata/name").asText();
    JsonNode status = json.path("status");
    List<Pod> pods =
        nodes(status)
            .valueStream()
            .filter(node -> node.path("type").asText().equals("Pod"))
            .sorted(
                Comparator.comparing((JsonNode node) -> node.path("startedAt").asText())
                    .thenComparing(node -> node.path("name").asText()))
            .map(node -> pod(name, node))
            .toList();
    return new Workflow(
        name,
        json.at("/metadata/creationTimestamp").asText(),
        Phase.of(status),
        status.path("message").asText(),
        !json.at("/spec/shutdown").asText().isEmpty(),
        pods);
  }

  /** The controller compresses the nodes of a large workflow. */
  private static JsonNode nodes(JsonNode status) throws IOException {
    if (!status.has("compressedNodes")) {
      return status.path("nodes");
    }
    byte[] packed = Base64.getDecoder().decode(status.get("compressedNodes").asText());
    return Json.MAPPER.readTree(new GZIPInputStream(new ByteArrayInputStream(packed)));
  }

  private static Pod pod(String workflow, JsonNode node) {
    String template = node.at("/templateRef/template").asText(node.path("templateName").asText());
    // A node's id is WORKFLOW-HASH, and its pod is WORKFLOW-TEMPLATE-HASH.
    String hash = node.path("id").asText().substring(workflow.length());
    return new Pod(
        workflow + "-" + template + hash,
        parameters(node.path("inputs")).getOrDefault("task", template),
        template,
        Phase.of(node),
        node.path("message").asText(),
        node.at("/outputs/exitCode").asText(),
        parameters(node.path("outputs")));
  }

  private static Map<String, String> parameters(JsonNode section) {
    Map<String, String> values = new TreeMap<>();
    for (JsonNode parameter : section.path("parameters")) {
      values.put(parameter.path("name").asText(), parameter.path("value").asText());
    }
    return values;
  }
}
