package yall.twitter;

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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.TextInput;
import yall.step.InputException;

/**
 * A table with a post in each row.
 *
 * @param location the index of that column, or -1
 */
record CsvReader(CSVFormat format, boolean hasHeader, int width, int author, int text, int location)
    implements PostReader {
  static final Columns SENTIMENT_140 = new Columns("5", "6", null);
  static final Pattern SENTIMENT_140_SIGN =
      Pattern.compile("\\A\\s*+\"?[024]\"?[,;\\t|]\"?\\d+\"?[,;\\t|]\"?\\w{3} \\w{3} \\d\\d ");

  /** A noncharacter stands for invalid bytes, since valid text can hold U+FFFD. */
  private static final String INVALID = "\uffff";

  /** The reader for a file that begins with {@code head}, if its first row has the columns. */
  static Optional<CsvReader> of(String head, Columns columns) {
    String row =
        head.lines()
            .filter(line -> !StringUtils.containsOnly(line, " \t,;|\""))
            .findFirst()
            .orElse("");
    return "\t,;|"
        .chars()
        .mapToObj(separator -> of(row, (char) separator, columns))
        .flatMap(Optional::stream)
        .max(Comparator.comparingInt(CsvReader::width));
  }

  private static Optional<CsvReader> of(String row, char separator, Columns columns) {
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(separator).setTrailingData(true).get();
    List<String> cells;
    try (CSVParser parser = CSVParser.parse(row, format.builder().setLenientEof(true).get())) {
      cells = parser.stream().flatMap(CSVRecord::stream).map(String::strip).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean hasHeader = !StringUtils.isNumeric(columns.textNames().get(0));
    int author = index(cells, columns.authorNames(), hasHeader);
    int text = index(cells, columns.textNames(), hasHeader);
    int location = index(cells, columns.locationNames(), hasHeader);
    return author < 0 || text < 0 || (location < 0 && columns.location() != null)
        ? Optional.empty()
        : Optional.of(new CsvReader(format, hasHeader, cells.size(), author, text, location));
  }

  private static int index(List<String> cells, List<String> names, boolean hasHeader) {
    return names.stream()
        .flatMapToInt(
            name ->
                IntStream.range(0, cells.size())
                    .filter(i -> name.equalsIgnoreCase(hasHeader ? cells.get(i) : "" + (i + 1))))
        .findFirst()
        .orElse(-1);
  }

  /** Between tabs, some programs quote as in CSV and others never do. Only a whole file tells. */
  CsvReader withQuotingOf(Path file, Charset charset) throws IOException {
    if (!format.getDelimiterString().equals("\t")) {
      return this;
    }
    try (Source source = new Source(file, charset);
        CSVParser parser = CSVParser.parse(source, format.builder().setTrailingData(false).get())) {
      parser.forEach(row -> source.beginRecord());
      return this;
    } catch (UncheckedIOException notQuoting) {
      CSVFormat unquoted = format.builder().setQuote(null).get();
      return new CsvReader(unquoted, hasHeader, width, author, text, location);
    }
  }

  @Override
  public void read(Path file, Charset charset, IOConsumer<Batch> sink) throws IOException {
    try (Source source = new Source(file, charset);
        CSVParser parser = CSVParser.parse(source, format)) {
      Records records = new Records();
      long line = 1;
      long size = 0;
      boolean atHeader = hasHeader;
      try {
        for (Iterator<CSVRecord> rows = parser.iterator(); rows.hasNext(); ) {
          CSVRecord row = rows.next();
          if (!row.stream().allMatch(String::isBlank)) {
            if (!atHeader) {
              add(row, line, records);
            }
            atHeader = false;
          }
          line = parser.getCurrentLineNumber() + 1;
          size += source.beginRecord();
          if (size >= BATCH_BYTES) {
            Records full = records;
            sink.accept(new Batch(size, () -> full));
            records = new Records();
            size = 0;
          }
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
          records.addBroken(lost, "a quote opens here and never closes; close it or double it.");
        }
      }
      Records last = records;
      sink.accept(new Batch(size, () -> last));
    }
  }

  private void add(CSVRecord row, long line, Records records) {
    if (row.size() != width) {
      records.addBroken(
          line,
          "this row has %s cells but the first has %s; quote text that holds a separator."
              .formatted(row.size(), width));
    } else if (row.get(text).contains(INVALID)) {
      records.addBroken(line, Records.NOT_UTF_8);
    } else {
      String place = location < 0 ? "" : row.get(location);
      records.posts.add(
          new Post.Decoded(
              line, 0, row.get(author).strip(), row.get(text), place, Post.Kind.PLAIN));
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
      if (read > MAX_RECORD_BYTES) {
        throw new TooLong();
      }
    }
  }
}
