package yall.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import yall.step.Json;

/** Starts the packaged yall as a user would, in a working folder and store of the test's own. */
record Launcher(Path script, Path folder, Map<String, String> environment) {
  static final Path ROOT = Path.of(System.getProperty("yall.root"));

  record Exit(int status, String out, String err) {
    JsonNode json() throws IOException {
      return Json.MAPPER.readTree(out);
    }

    /** The names of the tasks that {@code --json} gives this status. */
    List<String> tasks(String status) throws IOException {
      return json()
          .required("tasks")
          .valueStream()
          .filter(task -> task.required("status").asText().equals(status))
          .map(task -> task.required("name").asText())
          .toList();
    }
  }

  Launcher(Path folder, Map<String, String> environment) {
    this(ROOT.resolve("yall"), folder, environment);
  }

  Path store() {
    return folder.resolve(".yall");
  }

  Exit run(String... arguments) throws IOException, InterruptedException {
    return await(start(arguments));
  }

  Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(script.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out.log").toFile())
            .redirectError(folder.resolve("err.log").toFile());
    process.environment().keySet().removeAll(List.of("YALL_HOME", "MLFLOW_TRACKING_URI"));
    process.environment().putAll(environment);
    return process.start();
  }

  Exit await(Process process) throws IOException, InterruptedException {
    if (!process.waitFor(60, TimeUnit.MINUTES)) {
      process.destroyForcibly();
      throw new AssertionError("yall did not finish");
    }
    return new Exit(
        process.exitValue(),
        Files.readString(folder.resolve("out.log")),
        Files.readString(folder.resolve("err.log")));
  }
}
