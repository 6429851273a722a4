package yall.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import yall.cli.predict.Labeller.Answer;
import yall.cli.predict.Source.Line;
import yall.step.Json;

/** CSV with a header. Every cell is kept, and the list of "you" is added as JSON in a new one. */
public final class CsvFormat {
  private final Source source;
  private final Labeller labeller;
  private final OutputStream out;
  private final CSVFormat format;
  private final boolean json;

  /** How much has been read of the row that the parser is in. */
  private long rowChars;

  public CsvFormat(
      Source source, Labeller labeller, OutputStream out, char delimiter, boolean json) {
    this.source = source;
    this.labeller = labeller;
    this.out = out;
    this.format =
        CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setRecordSeparator('\n').get();
    this.json = json;
  }

  public void label(String column) throws IOException {
    try {
      labeller.drain(() -> label(format.parse(new LineByLine()).iterator(), column));
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException broken) {
        throw source.fault("a quotation mark is out of place: " + broken.getMessage());
      }
      throw e;
    }
  }

  private void label(Iterator<CSVRecord> rows, String column) throws IOException {
    if (!rows.hasNext()) {
      return;
    }
    List<String> header = rows.next().toList();
    if (header.size() == 1 && !header.contains(column) && header.get(0).matches("(?s).*[,;\t].*")) {
      throw source.fault("the header is one cell; give what separates its cells as --delimiter.");
    }
    labeller.checkColumns(source.place(), header, column);
    if (!json) {
      print(header, labeller.addedColumns());
    }
    while (rows.hasNext()) {
      List<String> cells = rows.next().toList();
      if (cells.size() != header.size()) {
        if (cells.stream().allMatch(String::isBlank)) {
          continue;
        }
        throw source.fault(
            "the row has %d cells but the header has %d. Quote a text that holds the delimiter."
                .formatted(cells.size(), header.size()));
      }
      labeller.add(cells.get(header.indexOf(column)), rowChars, a -> write(header, cells, a));
      rowChars = 0;
    }
  }

  private void write(List<String> header, List<String> cells, Answer answer) throws IOException {
    if (json) {
      ObjectNode row = Json.MAPPER.createObjectNode();
      for (int i = 0; i < header.size(); i++) {
        row.put(header.get(i), cells.get(i));
      }
      TextFormats.writeJson(out, row, answer);
    } else {
      print(
          cells,
          answer.json().valueStream().map(v -> v.isTextual() ? v.asText() : v.toString()).toList());
    }
  }

  private void print(List<String> cells, List<String> added) throws IOException {
    List<String> all = new ArrayList<>(cells);
    all.addAll(added);
    StringBuilder row = new StringBuilder();
    format.printRecord(row, all.toArray());
    out.write(row.toString().getBytes(UTF_8));
  }

  /** Feeds the parser no further than it needs, so that the source's line is the row's last. */
  private final class LineByLine extends Reader {
    private String text = "";
    private int at;

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      while (at == text.length()) {
        Line line = source.next(() -> {});
        if (line == null) {
          return -1;
        }
        text = line.text() + line.ending();
        at = 0;
        rowChars += text.length();
        if (rowChars > Source.MAX_LINE_BYTES) {
          throw source.fault("the row is over 4 MiB long; look for an unclosed quotation mark.");
        }
      }
      int count = Math.min(length, text.length() - at);
      text.getChars(at, at + count, buffer, offset);
      at += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
