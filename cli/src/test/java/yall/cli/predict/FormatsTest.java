package yall.cli.predict;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.predict.Rewriter;
import yall.predict.You;
import yall.step.InputException;

/** Reading and writing, with a stand-in for the model that calls every "you" plural. */
class FormatsTest {
  private static final String AT_0 =
      "[{\"start\":0,\"end\":3,\"label\":\"plural\",\"plural\":0.9}]";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final List<Integer> batches = new ArrayList<>();

  @Test
  void rewritingChangesNoOtherByte() throws IOException {
    lines("\uFEFFsee you \r\n\r\n\t🎉 no\rone\n\nyou", Rewriter.DEFAULT).plain(true);
    assertThat(written()).isEqualTo("\uFEFFsee you all \r\n\r\n\t🎉 no\rone\n\nyou all");
  }

  @Test
  void eachLineGivesOneObject() throws IOException {
    lines("\uFEFFyou\r\n\nnone", null).plainAsJson();
    assertThat(written().lines())
        .containsExactly(
            "{\"text\":\"you\",\"you\":" + AT_0 + "}",
            "{\"text\":\"\",\"you\":[]}",
            "{\"text\":\"none\",\"you\":[]}");
  }

  @Test
  void labelsFollowTheirWordsAndAreColouredOnlyOnRequest() throws IOException {
    lines("🎉 you 🎉 you!", null).plain(false);
    lines("you", null).plain(true);
    assertThat(written().lines())
        .containsExactly(
            "🎉 you[plural 90%] 🎉 you[plural 90%]!", "\033[1;35myou\033[22;2m[plural 90%]\033[0m");
  }

  @Test
  void aTypedLineIsAnsweredBeforeTheNextIsAwaited() throws IOException {
    Iterator<String> typed = List.of("you\n", "me\n").iterator();
    List<String> shown = new ArrayList<>();
    InputStream keyboard =
        new InputStream() {
          @Override
          public int read() {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            shown.add(written());
            return typed.hasNext() ? bytes(typed.next()).read(buffer, offset, length) : -1;
          }
        };
    new TextFormats(new Source("in", keyboard), labeller(Rewriter.DEFAULT), out).plain(false);
    assertThat(shown).containsExactly("", "you all\n", "you all\nme\n");
  }

  @Test
  void aLongInputIsLabelledInBoundedBatches() throws IOException {
    lines("you\n".repeat(2500), null).plain(false);
    lines(("x".repeat(600_000) + "\n").repeat(3), null).plain(false);
    assertThat(batches).containsExactly(1024, 1024, 452, 2, 1);
  }

  @Test
  void linesBeforeAFaultAreAnswered() {
    InputStream latin = new ByteArrayInputStream("you\ncafé\n".getBytes(ISO_8859_1));
    TextFormats lines = new TextFormats(new Source("in", latin), labeller(Rewriter.DEFAULT), out);
    assertThatThrownBy(() -> lines.plain(false)).hasMessageStartingWith("in:2: this is not UTF-8");
    assertThat(written()).isEqualTo("you all\n");
  }

  @Test
  void jsonLinesKeepTheirOtherFieldsAsSpelled() throws IOException {
    String row = "{\"n\": 1.10, \"o\": {\"text\": \"\\u00e9\"}, \"body\": \"you\"";
    lines(row + "} \n\n{\"body\":null}", Rewriter.DEFAULT).jsonLines("body");
    assertThat(written().lines())
        .containsExactly(
            row + ",\"you\":" + AT_0 + ",\"rewritten\":\"you all\"}",
            "",
            "{\"body\":null,\"you\":[],\"rewritten\":\"\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"body": "a"}           | no column 'text', only [body]
          {"text": 7}             | must be a string
          {"text": "", "you": 1}  | already a column 'you'
          {"text": ""} {}         | not one JSON object
          ["text"]                | must be a JSON object
          """)
  void aBadJsonLineIsNamed(String row, String fault) {
    assertThatThrownBy(() -> lines("\n" + row, null).jsonLines("text"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("in:2: ")
        .hasMessageContaining(fault);
  }

  @Test
  void csvKeepsItsCells() throws IOException {
    csv("\uFEFFid;text\r\n007;\"you; \"\"x\"\"\nnext\"\r\n\r\n \r\n8;", ';');
    assertThat(written())
        .isEqualTo(
            "id;text;you\n007;\"you; \"\"x\"\"\nnext\";\"%s\"\n8;;[]\n"
                .formatted(AT_0.replace("\"", "\"\"")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,text/1,a/2,b,c/3,d | in:3: the row has 3 cells
          id,text/1,"a          | a quotation mark is out of place
          id;text/1;a           | --delimiter
          """)
  void aBadCsvRowIsNamed(String rows, String fault) {
    assertThatThrownBy(() -> csv(rows.replace('/', '\n'), ','))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(fault);
  }

  private void csv(String text, char delimiter) throws IOException {
    new CsvFormat(new Source("in", bytes(text)), labeller(null), out, delimiter, false)
        .label("text");
  }

  private TextFormats lines(String text, Rewriter rewriter) {
    return new TextFormats(new Source("in", bytes(text)), labeller(rewriter), out);
  }

  private Labeller labeller(Rewriter rewriter) {
    return new Labeller(
        texts -> {
          batches.add(texts.size());
          return texts.stream().map(FormatsTest::allPlural).toList();
        },
        rewriter);
  }

  private static List<You> allPlural(String text) {
    return Pattern.compile("you")
        .matcher(text)
        .results()
        .map(found -> text.codePointCount(0, found.start()))
        .map(start -> new You(start, start + 3, 0.9f, null))
        .toList();
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private String written() {
    return out.toString(UTF_8);
  }
}
