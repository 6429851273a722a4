package yall.europarl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.Lines;
import yall.step.InputException;

/** A pair on each line, in columns, as Tatoeba's downloads and spreadsheets have them. */
record Table(String name, Path file, Language pivot) implements Bitext {
  /** From the least likely to stand in a sentence to the most. */
  private static final List<Character> SEPARATORS = List.of('\t', '|', ';', ',');

  private static final int SAMPLE_ROWS = 50;

  private record Columns(int english, int foreign, int width) {}

  @Override
  public String describe() {
    return file.toString();
  }

  @Override
  public void read(Reading reading) throws IOException {
    char separator = separator(reading.charset());
    Columns columns = null;
    try (Lines lines = new Lines(file, reading.charset())) {
      while (lines.next()) {
        String line = lines.lenientText();
        List<String> cells = cells(line, separator);
        if (cells.stream().allMatch(String::isBlank)) {
          reading.drop(Drop.BLANK);
          continue;
        }
        if (columns == null) {
          int english = column(cells, Language.ENGLISH);
          int foreign = column(cells, pivot);
          if (english >= 0 && foreign >= 0) {
            columns = new Columns(english, foreign, cells.size());
            continue;
          }
          // Without a header, the first two columns that are not ids.
          int[] texts =
              IntStream.range(0, cells.size()).filter(i -> isText(cells.get(i))).toArray();
          columns = texts.length < 2 ? null : new Columns(texts[0], texts[1], cells.size());
        }

        if (line.indexOf('\uFFFD') >= 0) {
          reading.garbled(file, lines.number());
        } else if (columns == null || !fits(cells, columns, separator)) {
          reading.broken(
              file,
              lines.number(),
              "expected a sentence and its translation, in the same columns on every line.");
        } else {
          String english = cells.get(columns.english()).strip();
          String foreign = cells.get(columns.foreign()).strip();
          reading.add(new Pair(name + ":" + lines.number(), english, foreign), true);
        }
      }
    }
  }

  /** A further tab begins a further column, but a further comma may be part of a sentence. */
  private static boolean fits(List<String> cells, Columns columns, char separator) {
    return separator == '\t'
        ? cells.size() > Math.max(columns.english(), columns.foreign())
        : cells.size() == columns.width();
  }

  private char separator(Charset charset) throws IOException {
    List<String> rows = new ArrayList<>();
    try (Lines lines = new Lines(file, charset)) {
      while (rows.size() < SAMPLE_ROWS && lines.next()) {
        if (lines.number() == 1) {
          Bitext.requireLines(lines);
        }
        if (!lines.isBlank()) {
          rows.add(lines.lenientText());
        }
      }
    }
    for (char separator : SEPARATORS) {
      long divided = rows.stream().filter(row -> cells(row, separator).size() > 1).count();
      if (rows.isEmpty() || 2 * divided > rows.size()) {
        return separator;
      }
    }
    throw new InputException(
        file
            + ":1: expected a sentence, a tab and its translation. Give a file for each language"
            + " with --english and --foreign; name a TMX file *.tmx.");
  }

  private static List<String> cells(String line, char separator) {
    if (line.indexOf('"') >= 0) {
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(separator)
              .setIgnoreSurroundingSpaces(true)
              .get();
      try (CSVParser parser = CSVParser.parse(line, format)) {
        return parser.iterator().next().toList();
      } catch (IOException | UncheckedIOException notQuoting) {
        // Tatoeba quotes no cell, so its quotation marks belong to the sentences.
      }
    }
    return List.of(StringUtils.splitPreserveAllTokens(line, separator));
  }

  private static int column(List<String> header, Language language) {
    return IntStream.range(0, header.size())
        .filter(i -> language.isCalled(header.get(i)))
        .findFirst()
        .orElse(-1);
  }

  private static boolean isText(String cell) {
    return !cell.isBlank() && !StringUtils.isNumeric(cell.strip());
  }
}
