package yall.decontaminate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Tally;
import yall.corpus.TextKey;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;

/**
 * Filters one training table. The result holds nothing of the held-out tables, so a change to them
 * that removes no other row leaves its bytes, and the model trained on them, as they were.
 */
@Command(
    name = "decontaminate",
    description = "Remove the training rows whose text is in a dev or test set.",
    footer =
        "%nExample: yall decontaminate a/train.arrow --held-out a/dev.arrow b/test.arrow --out c")
public final class Decontaminate implements Step {
  private enum Drop {
    /** A held-out text is the same but for case, escapes, spacing and punctuation. */
    HELD_OUT
  }

  @Parameters(paramLabel = "FILE", description = "The training table.")
  private Path train;

  @Option(
      names = "--held-out",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "The dev and test tables of every domain.")
  private List<Path> heldOut;

  public static void main(String[] args) {
    StepCommand.main(new Decontaminate(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Set<TextKey> texts = new HashSet<>();
    for (Path table : heldOut) {
      ExampleTable.read(table).forEach(example -> texts.add(TextKey.of(example.text())));
    }
    Tally<Drop> tally = new Tally<>(Drop.class);
    List<Example> examples = ExampleTable.read(train);
    List<Example> kept = new ArrayList<>();
    for (Example example : examples) {
      if (texts.contains(TextKey.of(example.text()))) {
        tally.drop(Drop.HELD_OUT);
      } else {
        kept.add(example);
        tally.keep(example);
      }
    }
    if (kept.isEmpty() && !examples.isEmpty()) {
      throw new InputException(
          "%s: every %s text in it is also in a dev or test set; train on other text."
              .formatted(train, examples.get(0).domain()));
    }
    ExampleTable.write(out.resolve("train.arrow"), kept);
    progress.say(tally.write(out).summary("training examples"));
  }
}
