package yall.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import yall.runner.record.Input;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.runner.store.Content;

/** Finds a task's inputs through the run record. Their digests are known without reading them. */
final class TaskInputs {
  private final RunRecord record;
  private final Sources sources;
  private final List<Input> inputs;

  TaskInputs(RunRecord record, Task task) throws IOException {
    this.record = record;
    this.sources = record.sources();
    this.inputs = task.inputs();
  }

  List<Key.Part> parts() throws IOException {
    List<Key.Part> parts = new ArrayList<>();
    for (Input input : inputs) {
      parts.add(input.task() == null ? source(input) : output(input, record.task(input.task())));
    }
    return parts;
  }

  /** Local paths, which only a task that is not stored needs. */
  List<String> paths() throws IOException {
    List<String> paths = new ArrayList<>();
    for (Input input : inputs) {
      paths.add(
          input.task() == null
              ? sources.named(input.path()).origin()
              : record.output(record.task(input.task()), input.path()).toString());
    }
    return paths;
  }

  void requireSourcesUnchanged() throws IOException {
    for (Input input : inputs) {
      if (input.task() == null) {
        sources.requireUnchanged(input.path());
      }
    }
  }

  private Key.Part source(Input input) {
    Run.Source source = sources.named(input.path());
    boolean folder = Files.isDirectory(Path.of(source.origin()));
    return part(input, folder ? "" : source.origin(), source.digest());
  }

  private Key.Part output(Input input, Task upstream) throws IOException {
    Map<String, String> outputs = record.finished(upstream).outputs();
    String file = outputs.get(input.path());
    if (file != null) {
      return part(input, input.path(), file);
    }
    String prefix = input.path() + "/";
    Map<String, String> folder = new TreeMap<>();
    outputs.forEach(
        (path, digest) -> {
          if (path.startsWith(prefix)) {
            folder.put(path.substring(prefix.length()), digest);
          }
        });
    if (folder.isEmpty()) {
      throw new IOException("The task " + upstream.name() + " wrote no " + input.path() + ".");
    }
    return part(input, "", Content.digest(folder));
  }

  private static Key.Part part(Input input, String file, String digest) {
    return new Key.Part(input.option(), input.label(), FilenameUtils.getName(file), digest);
  }
}
