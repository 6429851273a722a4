package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.lang3.StringUtils;
import yall.step.InputException;

/**
 * CSV or TSV, as one file spells it.
 *
 * @param firstLine where the table begins, from 1
 * @param firstRow the cells of that line, stripped
 */
public record Delimited(CSVFormat format, long firstLine, List<String> firstRow) {
  /** A noncharacter stands in a cell for invalid bytes, since valid text can hold U+FFFD. */
  public static final String INVALID = "\uffff";

  private static final int MAX_ROW_CHARS = 16 << 20;

  /** Hears of each row that is not blank, the first included, by the line on which it begins. */
  public interface Rows {
    /** It has as many cells as the first row. */
    void whole(List<String> cells, long line) throws IOException;

    void broken(long line, String problem);

    /** After each row, about how many more chars have been read. */
    default void advanced(long chars) throws IOException {}
  }

  /**
   * The table in a file that begins with {@code head}, if a row {@code fits} as its first.
   *
   * @param titles how many lines with other text may stand above that row
   */
  public static Optional<Delimited> find(String head, int titles, Predicate<List<String>> fits) {
    List<String> lines = head.lines().toList();
    for (int i = 0, tried = 0; i < lines.size() && tried <= titles; i++) {
      String row = lines.get(i);
      long line = i + 1L;
      if (!StringUtils.containsOnly(row, " \t,;|\"")) {
        Optional<Delimited> widest =
            "\t,;|"
                .chars()
                .mapToObj(separator -> beginningWith(row, line, (char) separator))
                .filter(table -> fits.test(table.firstRow))
                .max(Comparator.comparingInt(table -> table.firstRow.size()));
        if (widest.isPresent()) {
          return widest;
        }
        tried++;
      }
    }
    return Optional.empty();
  }

  private static Delimited beginningWith(String row, long line, char separator) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setTrailingData(true).get();
    try (CSVParser parser = CSVParser.parse(row, format.builder().setLenientEof(true).get())) {
      return new Delimited(
          format, line, parser.stream().flatMap(CSVRecord::stream).map(String::strip).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Between tabs, some programs quote as in CSV and others never do. Only a whole file tells. */
  public Delimited withQuotingOf(Path file, Charset charset) throws IOException {
    if (!format.getDelimiterString().equals("\t")) {
      return this;
    }
    try (Source source = new Source(file, charset);
        CSVParser parser = CSVParser.parse(source, format.builder().setTrailingData(false).get())) {
      parser.forEach(row -> source.beginRecord());
      return this;
    } catch (UncheckedIOException notQuoting) {
      return new Delimited(format.builder().setQuote(null).get(), firstLine, firstRow);
    }
  }

  public void read(Path file, Charset charset, Rows sink) throws IOException {
    try (Source source = new Source(file, charset);
        CSVParser parser = CSVParser.parse(source, format)) {
      long line = 1;
      try {
        for (Iterator<CSVRecord> rows = parser.iterator(); rows.hasNext(); ) {
          List<String> cells = rows.next().toList();
          if (line >= firstLine && !cells.stream().allMatch(String::isBlank)) {
            pass(cells, line, sink);
          }
          line = parser.getCurrentLineNumber() + 1;
          sink.advanced(source.beginRecord());
        }
      } catch (UncheckedIOException e) {
        if (e.getCause() instanceof TooLong) {
          throw new InputException(
              "%s:%s: this row is over 16 MiB long; close its quotes.".formatted(file, line), e);
        }
        if (!(e.getCause() instanceof CSVException)) {
          throw e;
        }
        // An open quote has swallowed every line up to the end.
        for (long lost = line; lost <= Math.max(line, parser.getCurrentLineNumber()); lost++) {
          sink.broken(lost, "a quote opens here and never closes; close it or double it.");
        }
      }
    }
  }

  private void pass(List<String> cells, long line, Rows sink) throws IOException {
    if (cells.size() == firstRow.size()) {
      sink.whole(cells, line);
    } else {
      sink.broken(
          line,
          "this row has %s cells but the first has %s; quote text that holds a separator."
              .formatted(cells.size(), firstRow.size()));
    }
  }

  private static final class TooLong extends IOException {}

  /** The file's text, which ends a record that would otherwise fill the memory. */
  private static final class Source extends ProxyReader {
    private long read;

    Source(Path file, Charset charset) throws IOException {
      super(new InputStreamReader(TextInput.bytes(file, charset), decoder()));
    }

    private static CharsetDecoder decoder() {
      return UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith(INVALID);
    }

    /** Returns how much was read since the last call. */
    long beginRecord() {
      long last = read;
      read = 0;
      return last;
    }

    @Override
    protected void afterRead(int chars) throws TooLong {
      read += Math.max(0, chars);
      if (read > MAX_ROW_CHARS) {
        throw new TooLong();
      }
    }
  }
}
