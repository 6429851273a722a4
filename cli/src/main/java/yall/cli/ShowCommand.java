package yall.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Passage;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.step.InputException;

/** {@code yall show}: a table of examples or predictions, one row to a line. */
@Command(
    name = "show",
    description = {
      "Print a table of examples or predictions, with each target in [[brackets]].",
      "Columns, separated by tabs: label, form, source, text. Predictions start with right or"
          + " wrong, and the probability of plural."
    },
    footer = {
      "%nExamples:",
      "  yall show predictions.arrow | grep ^wrong",
      "  yall show test.arrow --format csv > test.csv"
    })
final class ShowCommand extends HelpOption implements Callable<Integer> {
  // Corpus text must not move the cursor, break the line or reverse its direction.
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "FILE.arrow", description = "The table.")
  private Path file;

  @Option(
      names = "--format",
      defaultValue = "text",
      paramLabel = "text|jsonl|csv",
      description = "Export every column as JSON Lines or CSV instead (default: text).")
  private Format format;

  private enum Format {
    TEXT,
    JSONL,
    CSV
  }

  @Override
  public Integer call() throws IOException {
    PrintWriter out = command.commandLine().getOut();
    switch (format) {
      case TEXT -> lines().forEach(line -> out.write(line + "\n"));
      case JSONL -> read(Export::ofPredictions, Export::ofExamples).writeJsonLines(out);
      case CSV -> read(Export::ofPredictions, Export::ofExamples).writeCsv(out);
    }
    out.flush();
    return 0;
  }

  private Stream<String> lines() throws IOException {
    return read(
        predictions -> predictions.stream().map(ShowCommand::line),
        examples -> examples.stream().map(ShowCommand::line));
  }

  private <T> T read(Function<List<Prediction>, T> predictions, Function<List<Example>, T> examples)
      throws IOException {
    try {
      return predictions.apply(PredictionTable.read(file));
    } catch (InputException notPredictions) {
      return examples.apply(ExampleTable.read(file));
    }
  }

  private static String line(Prediction prediction) {
    String verdict = prediction.correct() ? "right" : "wrong";
    return String.format(
        Locale.ROOT, "%s\t%.3f\t%s", verdict, prediction.plural(), line(prediction.example()));
  }

  private static String line(Example example) {
    return String.join(
        "\t",
        example.label().label(),
        harmless(example.form()),
        harmless(example.source()),
        harmless(Passage.of(example).marked()));
  }

  private static String harmless(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "<U+%04X>".formatted((int) found.group().charAt(0)));
  }
}
