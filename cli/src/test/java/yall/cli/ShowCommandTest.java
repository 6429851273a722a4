package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;

class ShowCommandTest {
  private static final Example EXAMPLE =
      new Example(
          "1", "d", "😀 you\n\033[2J$1", 2, 5, Plurality.PLURAL, "y'all", null, null, "a\tb:1");
  private static final String LINE =
      "plural\ty'all\ta<U+0009>b:1\t😀 [[you]]<U+000A><U+001B>[2J$1\n";

  @TempDir Path folder;

  @Test
  void marksTheTargetAndSpellsOutControlCharacters() throws IOException {
    ExampleTable.write(folder.resolve("t.arrow"), List.of(EXAMPLE));

    assertThat(show()).isEqualTo(LINE);
  }

  @Test
  void aPredictionStartsWithItsVerdict() throws IOException {
    PredictionTable.write(folder.resolve("t.arrow"), List.of(new Prediction(EXAMPLE, 0.25f)));

    assertThat(show()).isEqualTo("wrong\t0.250\t" + LINE);
  }

  private String show() {
    StringWriter out = new StringWriter();
    new CommandLine(new ShowCommand())
        .setOut(new PrintWriter(out))
        .execute(folder.resolve("t.arrow").toString());
    return out.toString();
  }
}
