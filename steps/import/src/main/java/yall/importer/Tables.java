package yall.importer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.TableWriter;

/** The table of all examples, and one for each part that has any. */
final class Tables implements Closeable {
  private final Path folder;
  private final TableWriter<Example> all;
  private final Map<Part, TableWriter<Example>> parts = new EnumMap<>(Part.class);

  Tables(Path folder) throws IOException {
    this.folder = folder;
    this.all = ExampleTable.writer(folder.resolve(ExampleTable.FILE));
  }

  void add(Example example, Part part) throws IOException {
    all.add(example);
    if (part != Part.UNSPLIT) {
      TableWriter<Example> table = parts.get(part);
      if (table == null) {
        table = ExampleTable.writer(folder.resolve(part + ".arrow"));
        parts.put(part, table);
      }
      table.add(example);
    }
  }

  @Override
  public void close() throws IOException {
    try (all) {
      IOUtils.close(parts.values().toArray(Closeable[]::new));
    }
  }
}
