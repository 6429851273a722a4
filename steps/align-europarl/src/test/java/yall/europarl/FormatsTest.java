package yall.europarl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.step.InputException;

class FormatsTest extends Aligning {
  private static final String ENGLISH = "\"Row,\" you said.\nDo you sail?\n";
  private static final String SPANISH = "Tú dijiste: rema.\n¿Navegáis?\n";
  private static final String UNITS =
      """
      <tmx version="1.4"><header/><body>
      <tu><tuv xml:lang="EN-GB"><note>you</note><seg>"Row," <bpt i="1">&lt;b></bpt>you<ept
       i="1">&lt;/b></ept>
        said.</seg></tuv><tuv xml:lang="es"><seg>Tú dijiste: rema.</seg></tuv></tu>
      <tu><tuv lang="es"><seg>¿Navegáis?</seg></tuv><tuv lang="de"><seg>Segelt ihr?</seg></tuv>
      <tuv lang="en"><seg><![CDATA[Do you ]]><hi>sail</hi>?</seg></tuv></tu>
      </body></tmx>""";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Row,\" you said.\tTú dijiste: rema.\nDo you sail?\t¿Navegáis?\n",
        "\ufeff\r\n\"Row,\" you said.\tTú dijiste: rema.\tCC-BY\r\n\t\r\nDo you sail?\t¿Navegáis?",
        "1\t\"Row,\" you said.\t7\tTú dijiste: rema.\n2\tDo you sail?\t8\t¿Navegáis?\n",
        "ES\tEnglish\nTú dijiste: rema.\t\"\"\"Row,\"\" you said.\"\n¿Navegáis?\tDo you sail?\n",
        "en,es\n\"\"\"Row,\"\" you said.\",Tú dijiste: rema.\n,\nDo you sail?,¿Navegáis?\n",
        "\"\"\"Row,\"\" you said.\";\"Tú dijiste: rema.\"\n\"Do you sail?\";\"¿Navegáis?\"\n"
      })
  void aTableGivesTheSameExamplesHoweverItWasSaved(String table) throws IOException {
    assertTheTwoExamples(align(write("pairs.txt", table)));
  }

  @Test
  void blankLinesKeepTheSidesAlignedHoweverEachWasSaved() throws IOException {
    assertTheTwoExamples(
        align("\ufeff\r\n" + ENGLISH.strip().replace("\n", "\r\n"), "Hola.\n" + SPANISH + " \n\n"));
  }

  @Test
  void otherEncodingsAndCompressionAreRead() throws IOException {
    Path english = Files.writeString(folder.resolve("a.en"), ENGLISH, UTF_16);
    Path spanish = folder.resolve("a.es.gz");
    try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(spanish))) {
      packed.write(SPANISH.getBytes(ISO_8859_1));
    }
    assertTheTwoExamples(align(folder, "--encoding=latin1"));
    assertRefused(() -> align(english, spanish), "a.es.gz:1: ", "not UTF-8", "--encoding");
    Files.writeString(english, ENGLISH, UTF_16LE);
    assertRefused(() -> align(english, spanish), "a.en:1: ", "--encoding");
  }

  @Test
  void tmxIsReadWithoutItsMarkup() throws IOException {
    String head = "<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE tmx SYSTEM 'tmx14.dtd'>\n";
    Path file = Files.writeString(folder.resolve("a.tmx"), head + UNITS, UTF_16);
    assertTheTwoExamples(align(file));
    assertThat(align(write("a.tmx", UNITS.replace("\n", " "))))
        .extracting(Example::source)
        .containsExactly("a.tmx:1", "a.tmx:1.2");
    assertRefused(() -> align(file, "--language=it"), "has the languages", "--language");
    assertRefused(() -> align(write("a.tmx", UNITS.substring(0, 150))), "a.tmx:4: ", "well-formed");
  }

  @Test
  void tmxNeverLoadsAnExternalEntity() throws IOException {
    Path word = write("word.txt", "sail");
    Path dtd = write("words.dtd", "<!ENTITY word 'sail'>");
    String units = UNITS.replace("<hi>sail</hi>", "&word;");
    for (String doctype :
        List.of("[<!ENTITY word SYSTEM '" + word.toUri() + "'>]", "SYSTEM '" + dtd.toUri() + "'")) {
      Path file = write("a.tmx", "<!DOCTYPE tmx " + doctype + ">" + units);
      assertRefused(() -> align(file), "a.tmx:6: ", "word");
    }
  }

  @Test
  void foldersArePairedByName() throws IOException {
    write("en/2000/day.txt", ENGLISH);
    write("es/2000/day.txt", SPANISH);
    write("en/2001/day.en", "You swim.");
    write("es/2001/day.es", "Usted nada.");
    assertThat(align(folder.resolve("en"), folder.resolve("es")))
        .extracting(Example::source)
        .containsExactly("2000/day.txt:1", "2000/day.txt:2", "2001/day.en:1");
    write("es/extra.txt", SPANISH);
    assertRefused(() -> align(folder.resolve("en"), folder.resolve("es")), "extra.txt has no file");
  }

  @Test
  void aFolderOfPairsNamesWhatItLeavesOut() throws IOException {
    write("a.eng", ENGLISH);
    write("a.spa", SPANISH);
    write("README.txt", "Notes.");
    assertTheTwoExamples(align(folder));
    assertThat(said).anyMatch(line -> line.matches("not read: .*README.txt"));
    assertRefused(() -> align(folder, "--language=it"), "check --language");
    write("b.eng", ENGLISH);
    assertRefused(() -> align(folder), "b.eng has no file");
  }

  @Test
  void aFewBrokenRowsAreSkippedAndManyRefused() throws IOException {
    String whole = "Hello.\tHola.\n".repeat(40);
    assertThat(align(write("a.tsv", whole + "You cut\n"))).isEmpty();
    assertThat(stats().dropped()).containsEntry("broken", 1L).containsEntry("no_you", 40L);
    assertRefused(
        () -> align(write("a.tsv", whole + "You cut\n".repeat(9))), "a.tsv:41: ", "translation");
    assertRefused(() -> align(write("a.tsv", ENGLISH)), "--english and --foreign");
  }

  @Test
  void recordsOverTheLimitAreRefused() {
    String huge = "you ".repeat(300_000);
    assertRefused(() -> align(huge, "Usted."), "en:1: ", "1 MiB");
    assertRefused(() -> align(write("a.tsv", huge + "\tUsted.")), "a.tsv:1: ", "1 MiB");
    assertRefused(() -> align(write("a.tmx", UNITS.replace("sail", huge))), "a.tmx:5: ", "1 MiB");
    assertRefused(() -> align(write("a.tmx", "<tmx>" + "<hi>".repeat(200))), "a.tmx:1: ", "depth");
  }

  @ParameterizedTest
  @CsvSource({"3, 2", "2, 3", "2, 9"})
  void unequalLengthsAreRefused(int english, int spanish) {
    assertRefused(
        () -> align("You.\n".repeat(english), "Usted.\n".repeat(spanish)),
        "es has " + spanish + " lines",
        "en has " + english + ";");
  }

  @Test
  void swappedFilesAndWrongLanguagesAreRefused() {
    assertRefused(() -> align("Remáis.\n".repeat(4), "You are the crew.\n".repeat(4)), "swapped");
    Path english = SAMPLE.resolve("europarl.en");
    Path spanish = SAMPLE.resolve("europarl.es");
    assertRefused(() -> align(spanish, english), "swapped");
    assertRefused(() -> align(english, english), "both sides read as English");
    assertRefused(() -> align(english, spanish, "--language=pt"), "pass --language es");
  }

  @Test
  void filesOfEqualLengthThatAreOutOfStepAreRefused() throws IOException {
    Path shifted = shift(SAMPLE.resolve("europarl.es"), 100, 399);
    assertRefused(() -> align(SAMPLE.resolve("europarl.en"), shifted), "out of step", "line 10");
  }

  @Test
  void aShortStretchOutOfStepGivesNoExamples() throws IOException {
    Path europarl = corpus("europarl");
    Path shifted = shift(europarl.resolve("europarl-v7.es-en.es"), 10_000, 12_000);
    assertThat(align(europarl.resolve("europarl-v7.es-en.en"), shifted))
        .extracting(example -> Integer.parseInt(example.source().replaceFirst(".*:", "")))
        .hasSizeGreaterThan(400)
        .noneMatch(line -> line > 10_100 && line < 11_900);
    assertThat(said).anyMatch(line -> line.contains("out of step"));
  }

  /** The file with one line lost at {@code from}, and one added at {@code to}. */
  private Path shift(Path file, int from, int to) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    lines.add(to, lines.remove(from));
    return Files.write(folder.resolve("shifted"), lines, UTF_8);
  }

  private static void assertTheTwoExamples(List<Example> examples) {
    assertThat(examples)
        .extracting(example -> example.label().label() + " " + example.text())
        .containsExactly("singular \"Row,\" you said.", "plural Do you sail?");
  }

  private static void assertRefused(ThrowingCallable aligning, String... message) {
    assertThatThrownBy(aligning)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(message);
  }
}
