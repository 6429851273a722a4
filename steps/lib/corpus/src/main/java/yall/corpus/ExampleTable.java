package yall.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Examples as an Arrow IPC file. */
public final class ExampleTable {
  /** The name of the table that a miner writes. */
  public static final String FILE = "examples.arrow";

  static final List<Column<Example>> COLUMNS =
      List.of(
          Column.text("id", Example::id),
          Column.text("domain", Example::domain),
          Column.text("text", Example::text),
          Column.int32("start", Example::start),
          Column.int32("end", Example::end),
          Column.text("label", example -> example.label().label()),
          Column.text("form", Example::form),
          Column.<Example>optionalText("speaker", Example::speaker),
          Column.<Example>optionalText("state", Example::state),
          Column.text("source", Example::source));

  private ExampleTable() {}

  /**
   * Reads every row. A table without rows gives an empty list.
   *
   * @throws yall.step.InputException if the file or any row of it is malformed
   */
  public static List<Example> read(Path file) throws IOException {
    return TableReader.read(file, COLUMNS, ExampleTable::parse);
  }

  public static void write(Path file, List<Example> examples) throws IOException {
    TableWriter.write(file, COLUMNS, examples);
  }

  public static TableWriter<Example> writer(Path file) throws IOException {
    return new TableWriter<>(file, COLUMNS);
  }

  /** Loads Arrow's classes, which take a tenth of a second, on a thread of their own. */
  public static CompletableFuture<?> loadInBackground() {
    return CompletableFuture.supplyAsync(() -> TableWriter.schema(COLUMNS));
  }

  static Example parse(TableReader row) {
    String text = row.text("text");
    int start = row.integer("start");
    int end = row.integer("end");
    int length = text.codePointCount(0, text.length());
    if (start < 0 || end <= start || end > length) {
      throw row.fault(
          "the span %s to %s is empty or outside its text of %s code points."
              .formatted(start, end, length));
    }
    return new Example(
        row.text("id"),
        row.text("domain"),
        text,
        start,
        end,
        label(row),
        row.text("form"),
        row.optionalText("speaker"),
        row.optionalText("state"),
        row.text("source"));
  }

  private static Plurality label(TableReader row) {
    String label = row.text("label");
    for (Plurality plurality : Plurality.values()) {
      if (plurality.label().equals(label)) {
        return plurality;
      }
    }
    throw row.fault("the label is '" + label + "'; it must be singular or plural.");
  }
}
