package yall.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Predictions as an Arrow IPC file: the example table with two more columns. */
public final class PredictionTable {
  private static final List<Column<Prediction>> COLUMNS = columns();

  private PredictionTable() {}

  /**
   * Reads every row.
   *
   * @throws yall.step.InputException if the file or any row of it is malformed
   */
  public static List<Prediction> read(Path file) throws IOException {
    return TableReader.read(file, COLUMNS, PredictionTable::parse);
  }

  public static void write(Path file, List<Prediction> predictions) throws IOException {
    TableWriter.write(file, COLUMNS, predictions);
  }

  private static List<Column<Prediction>> columns() {
    List<Column<Prediction>> columns = new ArrayList<>();
    ExampleTable.COLUMNS.forEach(column -> columns.add(column.within(Prediction::example)));
    columns.add(Column.float32("plural", Prediction::plural));
    columns.add(Column.text("predicted", prediction -> prediction.predicted().label()));
    return List.copyOf(columns);
  }

  private static Prediction parse(TableReader row) {
    double plural = row.number("plural");
    if (!(plural >= 0 && plural <= 1)) {
      throw row.fault("'plural' is " + plural + "; it must be a probability from 0 to 1.");
    }
    return new Prediction(ExampleTable.parse(row), (float) plural);
  }
}
