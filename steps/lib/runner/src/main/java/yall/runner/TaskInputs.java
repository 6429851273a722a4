package yall.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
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
      parts.add(part(input, sources, task -> record.finished(record.task(task)).outputs()));
    }
    return parts;
  }

  /** Local paths, which only a task that is not stored needs. */
  List<String> paths() throws IOException {
    List<String> paths = new ArrayList<>();
    for (Input input : inputs) {
      paths.add(
          input.task() == null
              ? record.source(sources.named(input.path())).toString()
              : record.output(record.task(input.task()), input.path()).toString());
    }
    return paths;
  }

  /** Fails if an input is no longer what its digest in the key says. */
  void requireUnchanged() throws IOException {
    for (Input input : inputs) {
      if (input.task() == null) {
        sources.requireUnchanged(input.path());
      } else {
        Task maker = record.task(input.task());
        record.requireNotReplaced(maker, record.finished(maker));
      }
    }
  }

  /** {@code outputs} gives the digests of a task's files, from its name. */
  static Key.Part part(
      Input input, Sources sources, IOFunction<String, Map<String, String>> outputs)
      throws IOException {
    return input.task() == null
        ? source(input, sources)
        : output(input, outputs.apply(input.task()));
  }

  private static Key.Part source(Input input, Sources sources) {
    Run.Source source = sources.named(input.path());
    return part(input, source.folder() ? "" : source.origin(), source.digest());
  }

  private static Key.Part output(Input input, Map<String, String> outputs) throws IOException {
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
      throw new IOException("The task " + input.task() + " wrote no " + input.path() + ".");
    }
    return part(input, "", Content.digest(folder));
  }

  private static Key.Part part(Input input, String file, String digest) {
    return new Key.Part(input.option(), input.label(), FilenameUtils.getName(file), digest);
  }
}
