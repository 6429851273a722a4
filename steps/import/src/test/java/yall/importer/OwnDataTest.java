package yall.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import yall.corpus.ExampleTable;
import yall.corpus.Passage;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.UsageException;

class OwnDataTest {
  private static final String DIVIDED =
      """
      text,label,split
      you a,singular,train
      you b,plural,Validation
      you c,plural,test
      you d,plural,train
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,label,start,end,speaker\n\"🎉 you, or you?\",plural,10,13,7\nSee you,singular,NA,NA,NA\n",
        "\ufeffChats\r\n\r\n Label ;Text;START;Speaker\r\nPL;🎉 you, or you?;10.0; 7\r\n;;;\r\ns;See you;;",
        "id\ttext\tlabel\tstart\tspeaker\n\"1\t🎉 you, or you?\tplural\t10\t7\n2\tSee you\tsg\t\t\n",
        """
        {"text": "🎉 you, or you?", "label": "plural", "start": 10, "end": 13, "speaker": 7, "x": []}

        {"label": "singular", "text": "See you", "start": null, "end": NaN}"""
      })
  void everyFormatGivesTheSameExamples(String content) throws IOException {
    assertThat(read(content))
        .containsExactly("🎉 you, or [[you]]? plural 7", "See [[you]] singular");
  }

  @Test
  void columnsAndLabelsCanBeNamedOrIgnored() throws IOException {
    assertThat(
            read(
                "body,y,at,user,start\nyou and you,1,8,ann,2027-01-01\nbless you,0,,bo,never",
                "--text-column=body",
                "--label-column=y",
                "--start-column=at",
                "--speaker-column=user",
                "--singular-label=0",
                "--plural-label=1"))
        .containsExactly("you and [[you]] plural ann", "bless [[you]] singular bo");
    assertThat(read("text,label,start\nyou,s,noon", "--start-column=none")).hasSize(1);
    assertThatThrownBy(() -> read(DIVIDED, "--singular-label=PL"))
        .isInstanceOf(UsageException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Y'all come back,plural,,            | [[You]] come back plural",
        "you guys and y'all,plural,0,8       | [[you]] and y'all plural",
        "thank all of you,plural,13,16       | thank [[you]] plural",
        "miss you all day,plural,,           | miss [[you]] all day plural",
        "you all set?,singular,,             | [[you]] all set? singular",
        "you're on your way to @you,singular,, | [[you]]'re on your way to @you singular"
      })
  void onlyATargetThatIsAPluralFormIsMasked(String row, String expected) throws IOException {
    assertThat(read("text,label,start,end\n" + row)).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "you and you,plural,,,test | 2 \"you\" and no span. Mark one in the columns start and end: 0 to 3, or 8 to 11.",
        "nobody,plural,,,test      | has no \"you\"",
        "🎉 you,plural,3,6,test    | the span marks no \"you\"",
        "you,plural,0,2,test       | 0 to 3",
        "you,plural,9,,test        | the span marks no \"you\"",
        "you,plural,,3,test        | start is '', not a position",
        "you,1,,,test              | --singular-label",
        "you,plural,,,             | write train, dev or test",
        "well, you,plural,,,test   | has 6 cells",
        "\"you,plural,,,test       | never closes"
      })
  void aBadRowIsRefusedWithItsLineEvenWhereReleasedRowsAreSkipped(String row, String message) {
    String table = "text,label,start,end,split\n\"see\nyou\",singular,,,train\n" + row;
    assertThatThrownBy(() -> read(table, "--keep-all=false"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("rows:4: ", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "see you,singular                        | with a header",
        "text,class~you,s                        | no column 'label'; name the right one with --label-column",
        "text,label,Text~you,s,you               | two columns are named 'text'",
        "text,label                              | no rows",
        "[{\"text\": \"you\", \"label\": \"s\"}] | expected JSON Lines",
        "{\"text\": [\"you\"], \"label\": \"s\"} | give it one value",
        "{\"text\": \"you\", \"label\": \"s\"}~{\"text\": \"you\", \"label\": \"s\", \"split\": \"dev\"} | rows:2: some rows have a split"
      })
  void aFileOfAnotherShapeIsRefused(String content, String message) {
    assertThatThrownBy(() -> read(content.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text,label\nyou,s", "{\"text\": \"you\", \"label\": \"s\"}"})
  void aColumnThatWasNamedMustExist(String content) {
    assertThatThrownBy(() -> read(content, "--speaker-column=autor"))
        .hasMessageContaining("no column 'autor'");
  }

  @Test
  void anotherEncodingMustBeNamed() throws IOException {
    Files.writeString(folder.resolve("rows"), "text,label\ncafé for you,s", ISO_8859_1);

    assertThatThrownBy(this::run).hasMessageContainingAll("rows:2: ", "--encoding");
    assertThat(run("--encoding=latin1")).containsExactly("café for [[you]] singular");
  }

  @Test
  void aSplitColumnGivesATableForEachPart() throws IOException {
    assertThat(read(DIVIDED)).hasSize(4);
    assertThat(table("train.arrow")).containsExactly("[[you]] a singular", "[[you]] d plural");
    assertThat(table("dev.arrow")).containsExactly("[[you]] b plural");
    assertThat(table("test.arrow")).containsExactly("[[you]] c plural");
  }

  @Test
  void onePartCanBeTakenButSplitsAreNeverLostUnasked() throws IOException {
    assertThat(read(DIVIDED, "--part=TEST")).containsExactly("[[you]] c plural");
    assertThat(read("text,label\nyou,s", "--part=TEST")).hasSize(1);
    assertThat(read(DIVIDED, "--part=UNSPLIT", "--split-column=none")).hasSize(4);
    assertThatThrownBy(() -> read(DIVIDED, "--part=UNSPLIT")).hasMessageContaining("would be lost");
    assertThatThrownBy(() -> read(DIVIDED.replace("Validation", "train"), "--part=DEV"))
        .hasMessageContaining("no row whose split is dev");
  }

  private List<String> read(String content, String... options) throws IOException {
    Files.writeString(folder.resolve("rows"), content);
    return run(options);
  }

  private List<String> run(String... options) throws IOException {
    Stream<String> args = Stream.concat(Stream.of(folder + "/rows"), Stream.of(options));
    Import step = CommandLine.populateCommand(new Import(), args.toArray(String[]::new));
    step.settle();
    step.run(folder, Progress.SILENT);
    return table(ExampleTable.FILE);
  }

  private List<String> table(String name) throws IOException {
    return ExampleTable.read(folder.resolve(name)).stream()
        .map(
            e ->
                Passage.of(e).marked()
                    + " "
                    + e.label().label()
                    + (e.speaker() == null ? "" : " " + e.speaker()))
        .toList();
  }
}
