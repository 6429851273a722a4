package yall.europarl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Stats;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;

class AlignEuroparlTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "¿Ustedes lo saben?     | ustedes  | PLURAL",
        "Lo sabéis vosotras.    | vosotras | PLURAL",
        "Como Vds. saben.       | ustedes  | PLURAL",
        "«Usted» lo sabe.       | usted    | SINGULAR",
        "TÚ sabes tu parte.     | tú       | SINGULAR",
        "Lo sabes tu\u0301.     | tú       | SINGULAR"
      })
  void theOnePronounGivesTheLabel(String spanish, String form, Plurality label) throws IOException {
    assertThat(align("🎉 As you know, your youth.", spanish))
        .containsExactly(
            new Example(
                "europarl:en:1",
                "europarl",
                "🎉 As you know, your youth.",
                5,
                8,
                label,
                form,
                null,
                null,
                "en:1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "You know.             | ' '                            | blank",
        "Your turn, ye bayou.  | Usted.                         | no_you",
        "You know you can.     | Usted puede.                   | several_you",
        "You know your part.   | Sabes tu parte.                | no_pronoun",
        "You know the tunnel.  | Conoce el túnel y la virtúd.   | no_pronoun",
        "You know.             | Usted y ustedes lo saben.      | several_pronouns"
      })
  void otherPairsAreDroppedForANamedReason(String english, String spanish, String reason)
      throws IOException {
    assertThat(align(english, spanish)).isEmpty();
    assertThat(stats().records()).isEqualTo(1);
    assertThat(stats().dropped()).containsEntry(reason, 1L);
  }

  @Test
  void blankLinesKeepTheSidesAlignedHoweverEachWasSaved() throws IOException {
    assertThat(
            align(
                "\ufeffYou go.\r\n\r\nMany of you stay.",
                "Usted va.\nHola.\nMuchos de ustedes.\n \n\n"))
        .extracting(Example::text, Example::label, Example::source)
        .containsExactly(
            tuple("You go.", SINGULAR, "en:1"), tuple("Many of you stay.", PLURAL, "en:3"));
  }

  @ParameterizedTest
  @CsvSource({"3, 2", "2, 3", "2, 9"})
  void unequalLengthsAreRefused(int english, int spanish) {
    assertThatThrownBy(() -> align("You.\n".repeat(english), "Usted.\n".repeat(spanish)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("es has " + spanish + " lines", "en has " + english + ";");
  }

  @Test
  void otherEncodingsAreRefusedRatherThanMisread() throws IOException {
    Path english = Files.writeString(folder.resolve("en"), "Hello.\nYou know.\n");
    Path spanish = Files.writeString(folder.resolve("es"), "Hola.\nTú sabes.\n", ISO_8859_1);
    assertThatThrownBy(() -> align(english, spanish))
        .hasMessageContaining("es:2: this is not UTF-8");
    Files.writeString(spanish, "Hola.\nTú sabes.\n", UTF_16);
    assertThat(align(english, spanish)).as("a byte order mark names its charset").hasSize(1);
  }

  @Test
  void europarlsSentencesComeOutUnchanged() throws IOException {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), "europarl");
    assumeTrue(Files.isDirectory(data));
    Path english = data.resolve("europarl-v7.es-en.en");
    List<String> sentences = Files.readAllLines(english);
    assertThat(align(english, data.resolve("europarl-v7.es-en.es")))
        .hasSizeGreaterThan(300)
        .allSatisfy(
            example -> {
              int line = Integer.parseInt(example.source().replaceFirst(".*:", ""));
              assertThat(example.text()).isEqualTo(sentences.get(line - 1));
            });
    assertThat(stats().records()).isEqualTo(25_000);
    assertThat(stats().dropped()).containsEntry("blank", 85L);
  }

  private List<Example> align(String english, String spanish) throws IOException {
    return align(
        Files.writeString(folder.resolve("en"), english),
        Files.writeString(folder.resolve("es"), spanish));
  }

  private List<Example> align(Path english, Path spanish) throws IOException {
    CommandLine.populateCommand(new AlignEuroparl(), "--english=" + english, "--foreign=" + spanish)
        .run(folder, Progress.SILENT);
    return ExampleTable.read(folder.resolve(ExampleTable.FILE));
  }

  private Stats stats() throws IOException {
    return Json.read(folder.resolve(Stats.FILE), Stats.class);
  }
}
