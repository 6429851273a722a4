package yall.cli.predict;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;
import yall.cli.predict.Labeller.Answer;
import yall.cli.predict.Source.Line;
import yall.corpus.Plurality;
import yall.predict.You;
import yall.step.Json;

/** The formats with one text on a line. Each line in gives one line out. */
public record TextFormats(Source source, Labeller labeller, OutputStream out) {
  private static final String PLURAL_COLOUR = "\033[1;35m";
  private static final String SINGULAR_COLOUR = "\033[1;36m";
  private static final String FAINT = "\033[22;2m";
  private static final String RESET = "\033[0m";

  /** Writes each line rewritten, or else with a label behind each "you". */
  public void plain(boolean colour) throws IOException {
    eachLine(
        line ->
            label(
                line.text(),
                line,
                answer -> {
                  String text =
                      Objects.requireNonNullElseGet(
                          answer.rewritten(), () -> marked(line.text(), answer.yous(), colour));
                  write(labeller.rewrites() ? line.opening() + text + line.ending() : text + "\n");
                }));
  }

  public void plainAsJson() throws IOException {
    eachLine(
        line ->
            label(
                line.text(),
                line,
                answer ->
                    writeJson(
                        out, Json.MAPPER.createObjectNode().put("text", line.text()), answer)));
  }

  /** The new fields are put into the line as it stands, so no number or escape is respelled. */
  public void jsonLines(String column) throws IOException {
    eachLine(
        line -> {
          String row = line.text();
          if (row.isBlank()) {
            label("", line, answer -> write("\n"));
            return;
          }
          label(
              cell(row, column),
              line,
              answer -> {
                byte[] added = Json.MAPPER.writeValueAsBytes(answer.json());
                write(row.substring(0, row.lastIndexOf('}')) + ",");
                out.write(added, 1, added.length - 1);
                write("\n");
              });
        });
  }

  static void writeJson(OutputStream out, ObjectNode row, Answer answer) throws IOException {
    out.write((row.setAll(answer.json()) + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private String cell(String row, String column) {
    ObjectReader reader = Json.MAPPER.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    JsonNode object;
    try {
      object = reader.readTree(row);
    } catch (JsonProcessingException e) {
      throw source.fault("this is not one JSON object on one line: " + e.getOriginalMessage());
    }
    if (!object.isObject()) {
      throw source.fault("each line must be a JSON object.");
    }
    labeller.checkColumns(
        source.place(), object.propertyStream().map(Map.Entry::getKey).toList(), column);
    JsonNode text = object.path(column);
    if (!text.isTextual() && !text.isNull()) {
      throw source.fault("'" + column + "' must be a string.");
    }
    return text.asText("");
  }

  private void eachLine(IOConsumer<Line> action) throws IOException {
    labeller.drain(
        () -> {
          for (Line line; (line = source.next(this::answerNow)) != null; ) {
            action.accept(line);
          }
        });
  }

  private void answerNow() throws IOException {
    labeller.flush();
    out.flush();
  }

  private void label(String text, Line line, IOConsumer<Answer> receiver) throws IOException {
    labeller.add(text, line.text().length(), receiver);
  }

  private void write(String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String marked(String text, List<You> yous, boolean colour) {
    StringBuilder marked = new StringBuilder();
    int copied = 0;
    int codePoints = 0;
    for (You you : yous) {
      int start = text.offsetByCodePoints(copied, you.start() - codePoints);
      marked.append(text, copied, start);
      copied = start + you.end() - you.start();
      codePoints = you.end();
      boolean plural = you.label() == Plurality.PLURAL;
      String word = text.substring(start, copied);
      String label =
          String.format(
              Locale.ROOT,
              "[%s %.0f%%]",
              you.label().label(),
              100 * (plural ? you.plural() : 1 - you.plural()));
      marked.append(
          colour
              ? (plural ? PLURAL_COLOUR : SINGULAR_COLOUR) + word + FAINT + label + RESET
              : word + label);
    }
    return marked.append(text, copied, text.length()).toString();
  }
}
