package yall.cli;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import yall.corpus.Example;
import yall.corpus.Prediction;
import yall.corpus.Spreadsheet;
import yall.step.Json;

/** A table's columns and cells, for programs that do not read Arrow. */
record Export(List<String> columns, List<List<Object>> rows) {
  private static final List<String> EXAMPLE =
      List.of(
          "id", "domain", "text", "start", "end", "label", "form", "speaker", "state", "source");

  // Some readers of JSON Lines also end a line at U+2028 or U+0085.
  private static final ObjectWriter JSON =
      Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

  static Export ofExamples(List<Example> examples) {
    return new Export(EXAMPLE, examples.stream().map(Export::cells).toList());
  }

  static Export ofPredictions(List<Prediction> predictions) {
    List<List<Object>> rows = new ArrayList<>();
    for (Prediction prediction : predictions) {
      List<Object> cells = new ArrayList<>(cells(prediction.example()));
      cells.addAll(List.of(prediction.plural(), prediction.predicted().label()));
      rows.add(cells);
    }
    return new Export(
        Stream.concat(EXAMPLE.stream(), Stream.of("plural", "predicted")).toList(), rows);
  }

  void writeJsonLines(Writer out) throws IOException {
    for (List<Object> row : rows) {
      var object = Json.MAPPER.createObjectNode();
      for (int i = 0; i < columns.size(); i++) {
        object.putPOJO(columns.get(i), row.get(i));
      }
      out.write(JSON.writeValueAsString(object) + "\n");
    }
  }

  void writeCsv(Writer out) throws IOException {
    Spreadsheet sheet = new Spreadsheet(out, columns);
    for (List<Object> row : rows) {
      // The span must still mark the target in a text that is put behind an apostrophe.
      String text = (String) row.get(columns.indexOf("text"));
      int shift = Spreadsheet.inert(text).length() - text.length();
      List<Object> cells = new ArrayList<>(row);
      for (int bound : List.of(columns.indexOf("start"), columns.indexOf("end"))) {
        cells.set(bound, (int) row.get(bound) + shift);
      }
      sheet.add(cells);
    }
  }

  private static List<Object> cells(Example e) {
    return Arrays.asList(
        e.id(),
        e.domain(),
        e.text(),
        e.start(),
        e.end(),
        e.label().label(),
        e.form(),
        e.speaker(),
        e.state(),
        e.source());
  }
}
