package yall.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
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
    footer = {"%nExample:", "  yall show predictions.arrow | grep ^wrong"})
final class ShowCommand extends HelpOption implements Callable<Integer> {
  // Corpus text must not move the cursor, break the line or reverse its direction.
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "FILE.arrow", description = "The table.")
  private Path file;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = command.commandLine().getOut();
    lines().forEach(line -> out.write(line + "\n"));
    out.flush();
    return 0;
  }

  private List<String> lines() throws IOException {
    try {
      return PredictionTable.read(file).stream().map(ShowCommand::line).toList();
    } catch (InputException notPredictions) {
      return ExampleTable.read(file).stream().map(ShowCommand::line).toList();
    }
  }

  private static String line(Prediction prediction) {
    String verdict = prediction.correct() ? "right" : "wrong";
    return String.format(
        Locale.ROOT, "%s\t%.3f\t%s", verdict, prediction.plural(), line(prediction.example()));
  }

  private static String line(Example example) {
    String text = example.text();
    String marked =
        new StringBuilder(text)
            .insert(text.offsetByCodePoints(0, example.end()), "]]")
            .insert(text.offsetByCodePoints(0, example.start()), "[[")
            .toString();
    return String.join(
        "\t",
        example.label().label(),
        harmless(example.form()),
        harmless(example.source()),
        harmless(marked));
  }

  private static String harmless(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "<U+%04X>".formatted((int) found.group().charAt(0)));
  }
}
