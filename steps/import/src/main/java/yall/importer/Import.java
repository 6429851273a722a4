package yall.importer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Lines;
import yall.corpus.Masking;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;
import yall.step.Step;
import yall.step.StepCommand;

/** Turns the released files into an example table, row for row. */
@Command(
    name = "import",
    description = "Read the JSON Lines that the paper's authors released.",
    footer = "%nExample: yall import europarl.balanced.test.jsonl --out imported")
public final class Import implements Step {
  /** A benchmark must stay whole, so there is no reason to drop a row: a bad one is an error. */
  private enum Drop {}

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

  public static void main(String[] args) {
    StepCommand.main(new Import(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Tally<Drop> tally = new Tally<>(Drop.class);
    Map<String, Integer> copies = new HashMap<>();
    try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      for (Path file : files) {
        boolean anyRow = false;
        try (Lines lines = new Lines(file)) {
          while (lines.next()) {
            if (!lines.isBlank()) {
              String source = file.getFileName() + ":" + lines.number();
              Example example = example(ReleasedRow.parse(lines), source, copies);
              table.add(example);
              tally.keep(example);
              anyRow = true;
            }
          }
        }
        if (!anyRow) {
          throw new InputException(file + " is empty but for blank lines.");
        }
      }
    }
    progress.say(tally.write(out).summary("rows"));
  }

  private Example example(ReleasedRow row, String source, Map<String, Integer> copies) {
    boolean tweet = row.user() != null;
    String name = Objects.requireNonNullElse(domain, tweet ? "twitter" : "europarl");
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
