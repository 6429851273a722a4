package yall.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Lines;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.corpus.ReleasedRow;
import yall.corpus.TextInput;
import yall.step.InputException;

/** The examples under audit, by split. */
final class Corpus {
  private final Map<Part, List<Example>> parts = new EnumMap<>(Part.class);

  /** Adds a file, or the tables in a folder, each to the split that it is named after. */
  void add(Path path) throws IOException {
    List<Path> files = TextInput.files(List.of(path));
    if (Files.isDirectory(path)) {
      files = files.stream().filter(file -> isTable(file) || isRelease(file)).toList();
      if (files.isEmpty()) {
        throw new InputException(path + " holds no .arrow or .jsonl file.");
      }
    }
    for (Path file : files) {
      add(Part.of(file), file);
    }
  }

  void add(Part part, Path file) throws IOException {
    List<Example> examples = isRelease(file) ? released(file) : ExampleTable.read(file);
    parts.computeIfAbsent(part, unused -> new ArrayList<>()).addAll(examples);
  }

  Map<Part, List<Example>> parts() {
    return parts;
  }

  /** All of them, split after split. */
  List<Example> examples() {
    return parts.values().stream().flatMap(List::stream).toList();
  }

  private static boolean isTable(Path file) {
    return TextInput.plainName(file).endsWith(".arrow");
  }

  private static boolean isRelease(Path file) {
    return TextInput.plainName(file).endsWith(".jsonl");
  }

  /** The authors' rows as their model is taken to have read them, with only the target masked. */
  private static List<Example> released(Path file) throws IOException {
    List<Example> examples = new ArrayList<>();
    try (Lines lines = new Lines(file)) {
      while (lines.next()) {
        if (!lines.isBlank()) {
          try {
            ReleasedRow row = ReleasedRow.parse(lines.text());
            Passage masked = Masking.TARGET.apply(row.passage());
            String source = file.getFileName() + ":" + lines.number();
            String form = row.passage().target();
            examples.add(
                masked.toExample(
                    source, row.domain(), row.label(), form, row.user(), null, source));
          } catch (ReleasedRow.Malformed e) {
            throw lines.fault(e.problem());
          }
        }
      }
    }
    return examples;
  }
}
