package yall.corpus;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.Schema;

/** Writes rows to an uncompressed Arrow IPC file, holding only one record batch in memory. */
public final class TableWriter<T> implements Closeable {
  static final String VERSION_KEY = "yall.format_version";
  static final int VERSION = 1;
  static final int BATCH_ROWS = 16_384;

  private final List<Column<T>> columns;
  private final RootAllocator allocator;
  private final VectorSchemaRoot batch;
  private final FieldVector[] vectors;
  private final ArrowFileWriter writer;
  private int rows;

  TableWriter(Path file, List<Column<T>> columns) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, TRUNCATE_EXISTING, WRITE);
    this.columns = columns;
    allocator = new RootAllocator();
    batch = VectorSchemaRoot.create(schema(columns), allocator);
    vectors = batch.getFieldVectors().toArray(FieldVector[]::new);
    writer = new ArrowFileWriter(batch, null, channel);
  }

  static <T> Schema schema(List<Column<T>> columns) {
    return new Schema(
        columns.stream().map(Column::field).toList(), Map.of(VERSION_KEY, String.valueOf(VERSION)));
  }

  public void add(T row) throws IOException {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).filler().fill(vectors[i], rows, row);
    }
    if (++rows == BATCH_ROWS) {
      flush();
    }
  }

  static <T> void write(Path file, List<Column<T>> columns, List<T> rows) throws IOException {
    try (TableWriter<T> table = new TableWriter<>(file, columns)) {
      for (T row : rows) {
        table.add(row);
      }
    }
  }

  private void flush() throws IOException {
    batch.setRowCount(rows);
    writer.writeBatch();
    batch.getFieldVectors().forEach(vector -> vector.reset());
    rows = 0;
  }

  @Override
  public void close() throws IOException {
    try (allocator;
        batch;
        writer) {
      if (rows > 0) {
        flush();
      }
      writer.end();
    }
  }
}
