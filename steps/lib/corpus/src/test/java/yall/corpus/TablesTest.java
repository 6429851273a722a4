package yall.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.InputException;

class TablesTest {
  private static final Example PARTY =
      new Example("a", "twitter", "🎉 you made it", 2, 5, PLURAL, "y'all", "7", null, "a:1");
  private static final Example REPLY =
      new Example("b", "twitter", "you too", 0, 3, SINGULAR, "you", null, null, "a:2");

  private Path file;

  @BeforeEach
  void nameFile(@TempDir Path folder) {
    file = folder.resolve("table.arrow");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, TableWriter.BATCH_ROWS, TableWriter.BATCH_ROWS + 3})
  void examplesSurviveARoundTrip(int rows) throws IOException {
    List<Example> examples =
        IntStream.range(0, rows).mapToObj(row -> row % 3 == 0 ? PARTY : REPLY).toList();
    ExampleTable.write(file, examples);
    assertThat(ExampleTable.read(file)).isEqualTo(examples);
  }

  @Test
  void predictionsSurviveARoundTripAndAlsoReadAsExamples() throws IOException {
    List<Prediction> predictions = List.of(new Prediction(PARTY, 0.9f), new Prediction(REPLY, 0));
    PredictionTable.write(file, predictions);
    assertThat(PredictionTable.read(file)).isEqualTo(predictions);
    assertThat(ExampleTable.read(file)).containsExactly(PARTY, REPLY);
  }

  /**
   * pyarrow wrote these with the columns reversed and one more, no metadata, a batch for each row,
   * and large_string, string_view, dictionary, int64 and null types.
   */
  @ParameterizedTest
  @ValueSource(strings = {"pyarrow-lz4.arrow", "pyarrow-zstd.arrow"})
  void aTableSavedAgainByPyarrowReadsTheSame(String name) throws Exception {
    Path saved = Path.of(getClass().getResource(name).toURI());
    assertThat(ExampleTable.read(saved)).containsExactly(PARTY, REPLY);
  }

  @Test
  void missingEmptyAndForeignFilesAreRefused() throws IOException {
    assertRefused("does not exist");
    Files.writeString(file, "");
    assertRefused("is empty");
    Files.writeString(file, "id,text\n1,thank you very much for coming\n");
    assertRefused("not a whole Arrow IPC file");
  }

  @Test
  void aFileCutAnywhereIsRefused() throws IOException {
    ExampleTable.write(file, List.of(PARTY, REPLY));
    byte[] whole = Files.readAllBytes(file);
    for (int length = 1; length < whole.length; length += 37) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertRefused("not a whole Arrow IPC file");
    }
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Schema schema = new Schema(List.of(), Map.of(TableWriter.VERSION_KEY, "2"));
    try (RootAllocator allocator = new RootAllocator();
        VectorSchemaRoot root = VectorSchemaRoot.create(schema, allocator);
        ArrowFileWriter writer =
            new ArrowFileWriter(root, null, Channels.newChannel(Files.newOutputStream(file)))) {
      writer.end();
    }
    assertRefused("has table format 2");
  }

  @Test
  void aMissingColumnIsNamed() throws IOException {
    ExampleTable.write(file, List.of(PARTY));
    assertThatThrownBy(() -> PredictionTable.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no column 'plural'");
  }

  @Test
  void aBadLabelIsRefusedWithItsRow() throws IOException {
    List<Column<Example>> columns = new ArrayList<>(ExampleTable.COLUMNS);
    columns.removeIf(column -> column.field().getName().equals("label"));
    columns.add(Column.text("label", example -> example.equals(REPLY) ? "dual" : "plural"));
    TableWriter.write(file, columns, List.of(PARTY, REPLY));
    assertRefused("row 2: the label is 'dual'");
  }

  @ParameterizedTest
  @CsvSource({"-1, 2", "2, 2", "3, 6"})
  void aSpanOutsideItsTextIsRefused(int start, int end) throws IOException {
    ExampleTable.write(
        file, List.of(new Example("a", "d", "🎉 you", start, end, PLURAL, "f", null, null, "s")));
    assertRefused("row 1: the span");
  }

  @Test
  void aProbabilityThatIsNotANumberIsRefused() throws IOException {
    PredictionTable.write(file, List.of(new Prediction(PARTY, Float.NaN)));
    assertThatThrownBy(() -> PredictionTable.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("must be a probability");
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> ExampleTable.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }
}
