package yall.finetune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;

/** A task that a small encoder learns in a few steps, and the arguments to train it. */
final class Corpus {
  static final String MINILM =
      "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41";

  private static final List<String> ENDINGS =
      List.of(
          "can go",
          "were right about the vote",
          "look tired",
          "should see this",
          "know why",
          "never call on Sundays");

  private Corpus() {}

  /**
   * Twelve examples, in which the opening word gives the label, or with {@code swapped} the other.
   */
  static Path write(Path file, boolean swapped) throws IOException {
    List<Example> examples = new ArrayList<>();
    for (String ending : ENDINGS) {
      for (Plurality label : Plurality.values()) {
        String opening = (label == Plurality.PLURAL) != swapped ? "Colleagues, " : "Grandma, ";
        int start = opening.length();
        String id = "test:" + examples.size();
        examples.add(
            new Example(
                id,
                "test",
                opening + "you " + ending,
                start,
                start + 3,
                label,
                "you",
                null,
                null,
                id));
      }
    }
    ExampleTable.write(file, examples);
    return file;
  }

  static List<String> arguments(Path train, Path dev, Path out, String options) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--train=" + train,
                "--dev=" + dev,
                "--out=" + out,
                "--model=" + MINILM,
                "--threads=1"));
    arguments.add("--device=" + System.getProperty("yall.device", "cpu"));
    arguments.addAll(List.of(options.split(" ", -1)));
    return arguments;
  }
}
