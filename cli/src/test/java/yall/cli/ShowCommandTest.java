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
import yall.step.StepCommand;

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

    assertThat(show("text")).isEqualTo(LINE);
  }

  @Test
  void aPredictionStartsWithItsVerdict() throws IOException {
    PredictionTable.write(folder.resolve("t.arrow"), List.of(new Prediction(EXAMPLE, 0.25f)));

    assertThat(show("text")).isEqualTo("wrong\t0.250\t" + LINE);
  }

  @Test
  void jsonLinesHoldEveryColumnAsItIs() throws IOException {
    PredictionTable.write(folder.resolve("t.arrow"), List.of(new Prediction(EXAMPLE, 0.25f)));

    assertThat(show("jsonl"))
        .isEqualTo(
            """
            {"id":"1","domain":"d","text":"\\uD83D\\uDE00 you\\n\\u001B[2J$1","start":2,"end":5,\
            "label":"plural","form":"y'all","speaker":null,"state":null,"source":"a\\tb:1",\
            "plural":0.25,"predicted":"singular"}
            """);
  }

  @Test
  void noCsvCellStartsAFormulaAndTheSpanStillMarksTheTarget() throws IOException {
    Example hostile =
        new Example("=1", "+d", "@a you;=2", 3, 6, Plurality.PLURAL, " -f", "\tx", null, "\"s");
    ExampleTable.write(folder.resolve("t.arrow"), List.of(hostile));

    assertThat(show("csv").lines())
        .containsExactly(
            "id,domain,text,start,end,label,form,speaker,state,source",
            "\"'=1\",\"'+d\",\"'@a you;=2\",4,7,\"plural\",\"' -f\",\"'\tx\",,\"\"\"s\"");
  }

  private String show(String format) {
    StringWriter out = new StringWriter();
    StepCommand.configure(new CommandLine(new ShowCommand()))
        .setOut(new PrintWriter(out))
        .execute("--format=" + format, folder.resolve("t.arrow").toString());
    return out.toString();
  }
}
