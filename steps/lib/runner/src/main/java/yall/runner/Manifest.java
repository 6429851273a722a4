package yall.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.Store;
import yall.step.Json;

/**
 * The document that commits an output. It is written last and lies beside the output's folder,
 * because what it tells of the work (times, hardware) must stay out of the output's bytes.
 *
 * @param files the digest of each file, by its path in the output
 */
record Manifest(
    Map<String, String> files, Map<String, String> facts, List<Journal.Metric> metrics) {

  /** The name in the store of the output that has this key. */
  static String folder(Task task, String key) {
    return folder(task.step(), key);
  }

  static String folder(String step, String key) {
    return "outputs/" + step + "/" + key;
  }

  /** A manifest that a crash has damaged commits nothing, so the task runs again. */
  static Optional<Manifest> read(Store store, String folder) throws IOException {
    Optional<byte[]> bytes = store.read(folder + ".json");
    try {
      return bytes.isEmpty()
          ? Optional.empty()
          : Optional.of(Json.MAPPER.readValue(bytes.get(), Manifest.class));
    } catch (JsonProcessingException damaged) {
      return Optional.empty();
    }
  }

  void write(Store store, String folder) throws IOException {
    store.write(folder + ".json", Json.pretty(this).getBytes(UTF_8));
  }
}
