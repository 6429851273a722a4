package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.Delimited;

/** A table with a post in each row. */
record CsvReader(Delimited table, Indexes at) implements PostReader {
  static final Columns SENTIMENT_140 = new Columns("5", "6", null);
  static final Pattern SENTIMENT_140_SIGN =
      Pattern.compile("\\A\\s*+\"?[024]\"?[,;\\t|]\"?\\d+\"?[,;\\t|]\"?\\w{3} \\w{3} \\d\\d ");

  private static final int MAX_TITLES = 10;

  /** The index of each column, or -1. */
  record Indexes(boolean hasHeader, int author, int text, int location) {
    static Indexes in(List<String> firstRow, Columns columns) {
      boolean hasHeader = columns.needHeader();
      return new Indexes(
          hasHeader,
          index(firstRow, columns.authorNames(), hasHeader),
          index(firstRow, columns.textNames(), hasHeader),
          index(firstRow, columns.locationNames(), hasHeader));
    }

    boolean cover(Columns columns) {
      return author >= 0 && text >= 0 && (location >= 0 || columns.location() == null);
    }
  }

  /**
   * The reader for a file that begins with {@code head}, if its first row has the columns.
   *
   * @param surelyATable whether to look for a header below a title, where a README could have one
   */
  static Optional<CsvReader> of(String head, Columns columns, boolean surelyATable) {
    int titles = surelyATable && columns.needHeader() ? MAX_TITLES : 0;
    return Delimited.find(head, titles, row -> Indexes.in(row, columns).cover(columns))
        .map(table -> new CsvReader(table, Indexes.in(table.firstRow(), columns)));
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

  CsvReader withQuotingOf(Path file, Charset charset) throws IOException {
    return new CsvReader(table.withQuotingOf(file, charset), at);
  }

  @Override
  public void read(Path file, Charset charset, IOConsumer<Batch> sink) throws IOException {
    Batches batches = new Batches(sink);
    table.read(file, charset, batches);
    batches.flush();
  }

  private final class Batches implements Delimited.Rows {
    private final IOConsumer<Batch> sink;
    private Records records = new Records();
    private long size;

    Batches(IOConsumer<Batch> sink) {
      this.sink = sink;
    }

    @Override
    public void whole(List<String> cells, long line) {
      if (at.hasHeader() && line == table.firstLine()) {
        return;
      }
      String text = cells.get(at.text());
      if (text.contains(Delimited.INVALID)) {
        broken(line, Records.NOT_UTF_8);
      } else {
        String author = cells.get(at.author()).strip();
        String place = at.location() < 0 ? "" : cells.get(at.location());
        records.posts.add(new Post.Decoded(line, 0, author, text, place, Post.Kind.PLAIN));
      }
    }

    @Override
    public void broken(long line, String problem) {
      records.addBroken(line, problem);
    }

    @Override
    public void advanced(long chars) throws IOException {
      size += chars;
      if (size >= BATCH_BYTES) {
        flush();
      }
    }

    void flush() throws IOException {
      Records full = records;
      sink.accept(new Batch(size, () -> full, () -> {}));
      records = new Records();
      size = 0;
    }
  }
}
