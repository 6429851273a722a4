package yall.runner;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.Sha256;

/** Everything that decides a task's output. Two tasks with equal keys share one stored output. */
record Key(String step, String code, Map<String, String> options, List<Part> inputs) {

  /**
   * One input.
   *
   * @param name a file's name, which steps may cite in their output; empty for a folder
   */
  record Part(String option, @Nullable String label, String name, String digest) {}

  static Key of(StepType type, Task task, List<Part> inputs) throws IOException {
    return new Key(task.step(), type.code(), type.keyed(task), inputs);
  }

  String digest() throws IOException {
    return Sha256.of(Json.MAPPER.writeValueAsString(this));
  }
}
