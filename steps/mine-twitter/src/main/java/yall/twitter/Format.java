package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import yall.corpus.TextInput;

/** The formats of posts. */
enum Format {
  /** Whichever the beginning of the file shows. */
  AUTO,
  CHENG,
  GEOTEXT,
  SENTIMENT140,
  /** Twitter's APIs, Bluesky's Jetstream, Reddit's dumps, or any objects with named fields. */
  JSONL,
  CSV,
  TSV;

  private static final int HEAD_BYTES = 64 << 10;

  /** The reader for a file, unless it is of no known format or lacks the columns. */
  Optional<PostReader> reader(Path file, Charset charset, Columns columns) throws IOException {
    String head;
    try (InputStream in = TextInput.bytes(file, charset)) {
      head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
    }
    boolean surelyATable =
        this == CSV || this == TSV || TextInput.plainName(file).matches(".*\\.[ct]sv");
    Format format = this == AUTO ? evident(head, columns, surelyATable) : this;
    return switch (format) {
      case AUTO -> Optional.empty();
      case CHENG -> Optional.of(new ChengLayout());
      case GEOTEXT -> Optional.of(new GeoTextLayout());
      case JSONL -> Optional.of(new JsonLayout(columns));
      case SENTIMENT140, CSV, TSV -> {
        Optional<CsvReader> table =
            CsvReader.of(
                head, format == SENTIMENT140 ? CsvReader.SENTIMENT_140 : columns, surelyATable);
        yield table.isEmpty()
            ? Optional.empty()
            : Optional.of(table.get().withQuotingOf(file, charset));
      }
    };
  }

  private static Format evident(String head, Columns columns, boolean surelyATable) {
    if (head.stripLeading().startsWith("{")) {
      return JSONL;
    }
    if (CsvReader.of(head, columns, surelyATable).isPresent()) {
      return CSV;
    }
    if (CsvReader.SENTIMENT_140_SIGN.matcher(head).find()) {
      return SENTIMENT140;
    }
    if (GeoTextLayout.SIGN.matcher(head).find()) {
      return GEOTEXT;
    }
    if (ChengLayout.SIGN.matcher(head).find() && !columns.areNamed()) {
      return CHENG;
    }
    // A stream that was cut into files can begin in the middle of an object.
    return head.contains("}\n{\"") ? JSONL : AUTO;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
