package yall.importer;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOBiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.BrokenRecords;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Lines;
import yall.corpus.Masking;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;
import yall.corpus.ReleasedRow;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;
import yall.step.Step;
import yall.step.StepCommand;

/** Turns the released files into an example table. */
@Command(
    name = "import",
    description = "Read the JSON Lines that the paper's authors released.",
    footer = "%nExample: yall import europarl.balanced.test.jsonl --out imported")
public final class Import implements Step {
  private enum Drop {
    /** The line is not a released row. */
    MALFORMED,
    /** A tweet's target only looks like a plural form, as in "miss you all day". */
    LOOKALIKE
  }

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Released files.")
  private List<Path> files;

  @Option(
      names = "--domain",
      paramLabel = "NAME",
      description =
          "The examples' domain (default: twitter if a row has a user_id, else europarl).")
  private @Nullable String domain;

  @Option(
      names = "--mask",
      defaultValue = "all",
      paramLabel = "all|target",
      description = "Which plural forms in a tweet become \"you\" (default: ${DEFAULT-VALUE}).")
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
          "Keep a benchmark whole: each line is a row or an error. False skips a few broken lines,"
              + " and plurals such as \"miss you all day\" (default: ${DEFAULT-VALUE}).")
  private boolean keepAll;

  public static void main(String[] args) {
    StepCommand.main(new Import(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Tally<Drop> tally = new Tally<>(Drop.class);
    Map<String, Integer> copies = new HashMap<>();
    try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      for (Path file : files) {
        read(
            file,
            progress,
            tally,
            (row, source) -> {
              Example example = example(row, source, copies);
              table.add(example);
              tally.keep(example);
            });
      }
    }
    progress.say(tally.write(out).summary("rows"));
  }

  private void read(
      Path file, Progress progress, Tally<Drop> tally, IOBiConsumer<ReleasedRow, String> kept)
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
            kept.accept(row, file.getFileName() + ":" + lines.number());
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

  private Example example(ReleasedRow row, String source, Map<String, Integer> copies) {
    boolean tweet = row.user() != null;
    String name = Objects.requireNonNullElse(domain, row.domain());
    // Europarl's "many of you" is what was said, not how the label was found, so it stays.
    Passage passage = tweet ? mask.apply(row.passage()) : row.passage();
    String id = name + ":" + digest(row);
    int copy = copies.merge(id, 1, Integer::sum);
    return passage.toExample(
        copy == 1 ? id : id + "#" + copy, name, row.label(), form(row), row.user(), null, source);
  }

  /** Names a row by its content, so that it keeps its id in any file and under either mask. */
  private static String digest(ReleasedRow row) {
    Passage passage = row.passage();
    String content =
        "%s %s %s %s %s"
            .formatted(passage.start(), passage.end(), row.label(), row.user(), passage.text());
    return Sha256.of(content).substring(0, 16);
  }

  private static String form(ReleasedRow row) {
    String written = row.passage().target();
    List<Mention> known = PluralForms.mentions(written);
    return known.isEmpty() ? written.toLowerCase(Locale.ROOT) : known.get(0).form();
  }
}
