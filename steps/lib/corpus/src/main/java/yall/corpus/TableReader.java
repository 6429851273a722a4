package yall.corpus;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.arrow.vector.util.Text;
import org.jspecify.annotations.Nullable;
import yall.step.InputException;
import yall.step.Inputs;

/**
 * A cursor over the rows of an Arrow IPC file. Cells are found by name and judged by their value,
 * so it does not matter which of Arrow's string, number or dictionary types another tool chose.
 */
final class TableReader {
  private final Path file;
  private final ArrowFileReader reader;
  private final VectorSchemaRoot batch;
  private int rowsBefore;
  private int index;

  private TableReader(Path file, ArrowFileReader reader) throws IOException {
    this.file = file;
    this.reader = reader;
    this.batch = reader.getVectorSchemaRoot();
  }

  static <T> List<T> read(Path file, List<Column<T>> columns, Function<TableReader, T> parse)
      throws IOException {
    FileChannel channel = FileChannel.open(Inputs.require(file));
    try (RootAllocator allocator = new RootAllocator();
        ArrowFileReader reader =
            new ArrowFileReader(channel, allocator, CommonsCompressionFactory.INSTANCE)) {
      TableReader table = new TableReader(file, reader);
      table.checkSchema(columns.stream().map(column -> column.field().getName()).toList());
      return table.rows(parse);
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // Arrow reports damage with whichever exception it happens to run into.
      throw new InputException(
          file + " is not a whole Arrow IPC file; give a table that yall or pyarrow wrote.", e);
    }
  }

  private void checkSchema(List<String> names) {
    Schema schema = batch.getSchema();
    String known = String.valueOf(TableWriter.VERSION);
    String version = schema.getCustomMetadata().getOrDefault(TableWriter.VERSION_KEY, known);
    if (!version.equals(known)) {
      throw new InputException(
          "%s has table format %s, but this yall reads format %s; use a newer yall."
              .formatted(file, version, known));
    }
    for (String name : names) {
      if (batch.getVector(name) == null) {
        throw new InputException(
            "%s has no column '%s'; the table needs %s."
                .formatted(file, name, String.join(", ", names)));
      }
    }
  }

  private <T> List<T> rows(Function<TableReader, T> parse) throws IOException {
    List<T> rows = new ArrayList<>();
    while (reader.loadNextBatch()) {
      rowsBefore = rows.size();
      for (index = 0; index < batch.getRowCount(); index++) {
        rows.add(parse.apply(this));
      }
    }
    return rows;
  }

  String text(String column) {
    String text = optionalText(column);
    if (text == null) {
      throw fault("'" + column + "' is null; every row needs one.");
    }
    return text;
  }

  @Nullable String optionalText(String column) {
    Object value = value(column);
    if (value == null) {
      return null;
    }
    // Ids that are all digits come back from pandas as integers.
    if (value instanceof Text || value instanceof Long || value instanceof Integer) {
      return value.toString();
    }
    throw fault("'" + column + "' must be a string.");
  }

  double number(String column) {
    if (value(column) instanceof Number number) {
      return number.doubleValue();
    }
    throw fault("'" + column + "' must be a number.");
  }

  int integer(String column) {
    double number = number(column);
    if (number != (int) number) {
      throw fault("'" + column + "' is " + number + "; it must be a 32-bit integer.");
    }
    return (int) number;
  }

  InputException fault(String problem) {
    return new InputException(file + ", row " + (rowsBefore + index + 1) + ": " + problem);
  }

  private @Nullable Object value(String column) {
    FieldVector vector = batch.getVector(column);
    Object value = vector.getObject(index);
    DictionaryEncoding dictionary = vector.getField().getDictionary();
    if (dictionary != null && value instanceof Number code) {
      return reader.lookup(dictionary.getId()).getVector().getObject(code.intValue());
    }
    return value;
  }
}
