package yall.importer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.BrokenRecords;
import yall.corpus.Example;
import yall.corpus.Lines;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;
import yall.corpus.ReleasedRow;
import yall.corpus.Tally;
import yall.corpus.TextInput;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;

/** Turns labelled files into an example table. */
@Command(
    name = "import",
    description = "Read your own labelled CSV, TSV or JSON Lines, or the paper's released files.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  yall import chats.csv --text-column message --out imported",
      "  yall import europarl.balanced.test.jsonl --out imported"
    })
public final class Import implements Step {
  private static final int HEAD_BYTES = 64 << 10;
  private static final Pattern RELEASED_KEY = Pattern.compile("\"(raw_tweet|you_type)\"\\s*:");

  private enum Drop {
    /** The line is not a released row. */
    MALFORMED,
    /** A tweet's target only looks like a plural form, as in "miss you all day". */
    LOOKALIKE
  }

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Labelled files.")
  private List<Path> files;

  @Option(
      names = "--domain",
      paramLabel = "NAME",
      description =
          "The examples' domain (default: imported; in the release, twitter or europarl).")
  private @Nullable String domain;

  @Mixin private Schema schema;

  @Option(
      names = "--part",
      paramLabel = "train|dev|test|unsplit",
      description =
          "Of a file with a split column, take only these rows; unsplit refuses such a file"
              + " (default: all rows, and a table for each part).")
  private @Nullable Part part;

  @Option(
      names = "--mask",
      defaultValue = "all",
      paramLabel = "all|target",
      description =
          "Which plural forms in a released tweet become \"you\" (default: ${DEFAULT-VALUE}).")
  private Masking mask;

  @Option(
      names = "--encoding",
      defaultValue = "UTF-8",
      paramLabel = "CHARSET",
      description = "The encoding of files without a byte order mark (default: ${DEFAULT-VALUE}).")
  private Charset encoding;

  @Option(
      names = "--keep-all",
      defaultValue = "true",
      arity = "0..1",
      fallbackValue = "true",
      paramLabel = "true|false",
      description =
          "Keep the release whole: each line is a row or an error. False skips a few broken lines,"
              + " and plurals such as \"miss you all day\" (default: ${DEFAULT-VALUE}).")
  private boolean keepAll;

  public static void main(String[] args) {
    StepCommand.main(new Import(), args);
  }

  @Override
  public void settle() {
    schema.check();
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Tally<Drop> tally = new Tally<>(Drop.class);
    Map<String, Integer> copies = new HashMap<>();
    try (Tables tables = new Tables(out)) {
      IOBiConsumer<Labelled, Part> keep =
          (labelled, itsPart) -> {
            Example example = labelled.example(copies);
            tables.add(example, itsPart);
            tally.keep(example);
          };
      for (Path file : files) {
        String head = head(file);
        if (head.isBlank() || (!schema.namesTheText() && RELEASED_KEY.matcher(head).find())) {
          readRelease(file, progress, tally, labelled -> keep.accept(labelled, Part.UNSPLIT));
        } else {
          readTable(file, head, progress, keep);
        }
      }
    }
    progress.say(tally.write(out).summary("rows"));
  }

  private String head(Path file) throws IOException {
    try (InputStream in = TextInput.bytes(file, encoding)) {
      return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
    }
  }

  /** Someone chose each of these rows, so none is skipped, and only the target is masked. */
  private void readTable(
      Path file, String head, Progress progress, IOBiConsumer<Labelled, Part> keep)
      throws IOException {
    String name = Objects.requireNonNullElse(domain, "imported");
    Map<Part, Long> sizes = new EnumMap<>(Part.class);
    new TableFile(file, encoding, schema)
        .read(
            head,
            row -> {
              Plurality label = row.label(schema);
              Passage written = row.target(label);
              Part its = row.part();
              sizes.merge(its, 1L, Long::sum);
              check(row, sizes.keySet());
              if (part == null || its == part || its == Part.UNSPLIT) {
                Passage masked = Masking.TARGET.apply(written);
                String source = source(file, row.line());
                keep.accept(
                    new Labelled(name, written, masked, label, row.speaker(), source),
                    part == null ? its : Part.UNSPLIT);
              }
            });
    if (sizes.isEmpty()) {
      throw new InputException(file + " has a header but no rows.");
    }
    if (!sizes.containsKey(Part.UNSPLIT)) {
      if (part != null && !sizes.containsKey(part)) {
        throw new InputException(
            "%s has no row whose split is %s. Add some, or do not name the file for %s."
                .formatted(file, part, part));
      }
      progress.say(file.getFileName() + " has the splits " + sizes);
    }
  }

  private void check(Row row, Set<Part> seen) {
    if (seen.contains(Part.UNSPLIT) && seen.size() > 1) {
      throw row.fault("some rows have a split and some have none; give every row one.");
    }
    if (part == Part.UNSPLIT && !seen.contains(Part.UNSPLIT)) {
      throw row.fault(
          "this row has a split, which would be lost. To keep the splits, name the file as train,"
              + " dev and test; to divide it anew, set split-column to none.");
    }
  }

  private void readRelease(
      Path file, Progress progress, Tally<Drop> tally, IOConsumer<Labelled> kept)
      throws IOException {
    BrokenRecords broken = new BrokenRecords(file);
    long records = 0;
    try (Lines lines = new Lines(file, encoding)) {
      while (lines.next()) {
        if (lines.isBlank()) {
          continue;
        }
        records++;
        try {
          ReleasedRow row = ReleasedRow.parse(lines.text());
          if (!keepAll && isLookalike(row)) {
            tally.drop(Drop.LOOKALIKE);
          } else {
            kept.accept(labelled(row, source(file, lines.number())));
          }
        } catch (ReleasedRow.Malformed e) {
          if (keepAll) {
            throw lines.fault(e.problem() + " --keep-all=false skips a few such lines.");
          }
          broken.add(lines.number(), e.problem());
        }
      }
    }
    if (records == 0) {
      throw new InputException(file + " is empty but for blank lines.");
    }
    broken.check(records, progress);
    tally.drop(Drop.MALFORMED, broken.count());
  }

  private static boolean isLookalike(ReleasedRow row) {
    Passage passage = row.passage();
    return row.user() != null
        && row.label() == Plurality.PLURAL
        && PluralForms.mentions(passage.text()).stream()
            .anyMatch(mention -> mention.isLookalike() && mention.start() == passage.start());
  }

  private Labelled labelled(ReleasedRow row, String source) {
    boolean tweet = row.user() != null;
    String name = Objects.requireNonNullElse(domain, row.domain());
    // Europarl's "many of you" is what was said, not how the label was found, so it stays.
    Passage masked = tweet ? mask.apply(row.passage()) : row.passage();
    return new Labelled(name, row.passage(), masked, row.label(), row.user(), source);
  }

  private static String source(Path file, long line) {
    return file.getFileName() + ":" + line;
  }
}
