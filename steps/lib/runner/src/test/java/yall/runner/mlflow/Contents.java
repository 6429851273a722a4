package yall.runner.mlflow;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import yall.step.Json;

/** All that a server holds of one yall run, in any experiment, as sorted lines without ids. */
final class Contents {
  private final String uri;
  private final List<String> lines = new ArrayList<>();

  private Contents(String uri) {
    this.uri = uri;
  }

  static List<String> of(String uri, String yallRun) throws IOException {
    Contents contents = new Contents(uri);
    String parent = "no parent";
    for (JsonNode run : runs(uri, yallRun)) {
      contents.add(run);
      if (run.at("/info/run_name").asText().contains(yallRun)) {
        parent = run.at("/info/run_id").asText();
      }
    }
    String parentId = parent;
    return contents.lines.stream()
        .map(line -> line.replace(yallRun, "RUN").replace(parentId, "PARENT"))
        .sorted()
        .toList();
  }

  static List<JsonNode> runs(String uri, String yallRun) throws IOException {
    List<String> experiments =
        rest(uri)
            .post("experiments/search", Map.of("max_results", 100))
            .findValuesAsText("experiment_id");
    return RemoteRun.search(rest(uri), experiments, "yall.run", yallRun, "ACTIVE_ONLY");
  }

  static Rest rest(String uri) {
    return new Rest(
        Server.of(Map.of("MLFLOW_TRACKING_URI", uri)).orElseThrow(), Duration.ofMinutes(2));
  }

  private void add(JsonNode run) throws IOException {
    String id = run.at("/info/run_id").asText();
    String name = run.at("/info/run_name").asText() + ": ";
    for (String field : List.of("status", "start_time", "end_time")) {
      lines.add(name + field + " " + run.path("info").path(field).asText());
    }
    for (String list : List.of("/data/params", "/data/tags", "/inputs/dataset_inputs")) {
      run.at(list).forEach(item -> lines.add(name + list + " " + item));
    }
    for (String key : run.at("/data/metrics").findValuesAsText("key")) {
      json("metrics/get-history?max_results=9999&run_id=" + id + "&metric_key=" + key)
          .path("metrics")
          .forEach(point -> lines.add(name + "point " + point.toString().replace(id, "")));
    }
    addArtifacts(name, id, "");
  }

  private void addArtifacts(String name, String id, String folder) throws IOException {
    String query = "?run_id=" + id + "&path=";
    for (JsonNode file : json("artifacts/list" + query + folder).path("files")) {
      String path = file.path("path").asText();
      if (file.path("is_dir").asBoolean()) {
        addArtifacts(name, id, path);
      } else {
        lines.add(name + "artifact " + path + " " + read("/get-artifact" + query + path));
      }
    }
  }

  private JsonNode json(String method) throws IOException {
    return Json.MAPPER.readTree(read("/api/2.0/mlflow/" + method));
  }

  private String read(String path) throws IOException {
    return IOUtils.toString(URI.create(uri + path), UTF_8);
  }
}
