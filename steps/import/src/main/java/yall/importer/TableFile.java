package yall.importer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.Delimited;
import yall.corpus.Lines;
import yall.step.InputException;
import yall.step.Json;

/** A user's CSV, TSV or JSON Lines, as rows with named columns. */
record TableFile(Path file, Charset charset, Schema schema) {
  private static final int MAX_TITLES = 10;
  private static final ObjectReader JSON =
      Json.MAPPER
          .reader()
          .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

  /** The content tells the format, so {@code head} is how the file begins. */
  void read(String head, IOConsumer<Row> sink) throws IOException {
    if (head.stripLeading().matches("(?s)\\{.*|\\[\\s*\\{.*")) {
      readJsonLines(sink);
    } else {
      readDelimited(head, sink);
    }
  }

  private void readJsonLines(IOConsumer<Row> sink) throws IOException {
    Set<Column> seen = EnumSet.noneOf(Column.class);
    try (Lines lines = new Lines(file, charset)) {
      while (lines.next()) {
        if (!lines.isBlank()) {
          Map<Column, String> cells = cells(lines);
          seen.addAll(cells.keySet());
          require(List.of(Column.TEXT, Column.LABEL), cells.keySet(), lines.number());
          sink.accept(new Row(file, lines.number(), cells));
        }
      }
    }
    // An object may leave out what it has no value for.
    require(schema.required(), seen, 1);
  }

  private Map<Column, String> cells(Lines lines) {
    List<Map.Entry<String, JsonNode>> fields;
    try {
      fields = new ArrayList<>(JSON.readTree(lines.text()).properties());
    } catch (JsonProcessingException e) {
      fields = List.of();
    }
    if (fields.isEmpty()) {
      throw lines.fault("expected JSON Lines: one whole object on each line, with no key twice.");
    }
    List<String> keys = fields.stream().map(Map.Entry::getKey).toList();
    Map<Column, String> cells = new EnumMap<>(Column.class);
    for (var column : indexes(keys, lines.number()).entrySet()) {
      JsonNode value = fields.get(column.getValue()).getValue();
      if (value.isContainerNode()) {
        throw lines.fault(
            "'%s' holds a list or an object; give it one value."
                .formatted(schema.name(column.getKey())));
      }
      cells.put(column.getKey(), value.isNull() ? "" : value.asText());
    }
    return cells;
  }

  private void readDelimited(String head, IOConsumer<Row> sink) throws IOException {
    Predicate<List<String>> text = names(Column.TEXT);
    Predicate<List<String>> label = names(Column.LABEL);
    // A header with one of the two lets the error name the other.
    Optional<Delimited> found =
        Delimited.find(head, MAX_TITLES, text.and(label))
            .or(() -> Delimited.find(head, MAX_TITLES, text.or(label)));
    if (found.isEmpty()) {
      throw new InputException(
          "%s:1: expected CSV or TSV with a header, or JSON Lines, with the columns '%s' and '%s'. Name others with --text-column and --label-column."
              .formatted(file, schema.name(Column.TEXT), schema.name(Column.LABEL)));
    }
    Delimited table = found.get().withQuotingOf(file, charset);
    Map<Column, Integer> indexes = indexes(table.firstRow(), table.firstLine());
    require(schema.required(), indexes.keySet(), table.firstLine());
    table.read(
        file,
        charset,
        new Delimited.Rows() {
          @Override
          public void whole(List<String> all, long line) throws IOException {
            Map<Column, String> cells = new EnumMap<>(Column.class);
            indexes.forEach((column, index) -> cells.put(column, all.get(index)));
            if (cells.values().stream().anyMatch(cell -> cell.contains(Delimited.INVALID))) {
              broken(line, "this is not UTF-8; name its charset, as in --encoding windows-1252.");
            }
            if (line > table.firstLine()) {
              sink.accept(new Row(file, line, cells));
            }
          }

          @Override
          public void broken(long line, String problem) {
            throw fault(line, problem);
          }
        });
  }

  private Predicate<List<String>> names(Column column) {
    return header -> header.stream().anyMatch(heading -> schema.matches(column, heading));
  }

  private Map<Column, Integer> indexes(List<String> headings, long line) {
    Map<Column, Integer> indexes = new EnumMap<>(Column.class);
    for (Column column : Column.values()) {
      for (int i = 0; i < headings.size(); i++) {
        if (schema.matches(column, headings.get(i)) && indexes.put(column, i) != null) {
          throw fault(line, "two columns are named '" + schema.name(column) + "'; rename one.");
        }
      }
    }
    return indexes;
  }

  private void require(List<Column> required, Set<Column> present, long line) {
    for (Column column : required) {
      if (!present.contains(column)) {
        throw fault(
            line,
            "there is no column '%s'; name the right one with %s."
                .formatted(schema.name(column), column.option()));
      }
    }
  }

  private InputException fault(long line, String problem) {
    return new Row(file, line, Map.of()).fault(problem);
  }
}
