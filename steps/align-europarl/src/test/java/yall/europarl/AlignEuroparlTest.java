package yall.europarl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static yall.corpus.Plurality.PLURAL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.step.UsageException;

class AlignEuroparlTest extends Aligning {
  @Test
  void anExampleMarksItsYouInCodePoints() throws IOException {
    String text = "🎉 As you know, your youth.";
    assertThat(align(text, "Como ustedes saben."))
        .containsExactly(
            new Example(
                "europarl:en:1", "europarl", text, 5, 8, PLURAL, "ustedes", null, null, "en:1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "You know.            | ' '                                                    | blank",
        "Your turn, ye bayou. | Usted.                                                 | no_you",
        "You know you can.    | Usted puede.                                           | several_you",
        "Thank you.           | Gracias. Paso ahora al punto que usted ha planteado hoy. | unequal_length"
      })
  void otherPairsAreDroppedForANamedReason(String english, String spanish, String reason)
      throws IOException {
    assertThat(align(english, spanish)).isEmpty();
    assertThat(stats().records()).isEqualTo(1);
    assertThat(stats().dropped()).containsEntry(reason, 1L);
  }

  @Test
  void aSentenceTranslatedBothWaysIsDroppedAndARepeatKeptOnce() throws IOException {
    assertThat(
            align(
                "You row.\nYou sail.\nyou row!\nYou sail.",
                "Tú remas.\nTú navegas.\nRemáis.\nUsted navega."))
        .extracting(Example::source)
        .containsExactly("en:2");
    assertThat(stats().dropped()).containsEntry("ambiguous", 2L).containsEntry("duplicate", 1L);
  }

  @Test
  void manyBatchesAreComparedAsOneOnAnyNumberOfThreads() throws IOException {
    int count = Mining.BATCH_CHARS / 4;
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < count; i++) {
      table.append("You row ").append(i).append("\tUsted rema.\n");
    }
    Path file = write("a.tsv", table + "You row 0\tUstedes reman.\nYou row 1\tTú remas.\n");
    assertThat(align(file))
        .extracting(Example::source)
        .isEqualTo(IntStream.rangeClosed(2, count).mapToObj(line -> "a.tsv:" + line).toList());
    byte[] first = Files.readAllBytes(out.resolve(ExampleTable.FILE));
    threads = 5;
    align(file);
    assertThat(out.resolve(ExampleTable.FILE)).hasBinaryContent(first);
    assertThat(stats().dropped()).containsEntry("ambiguous", 2L).containsEntry("duplicate", 1L);
  }

  @Test
  void aKindThatMayNotLabelStillShowsAmbiguity() throws IOException {
    assertThat(align("You row.\nYou row.", "Tú remas.\nRemáis.", "--evidence=pronoun")).isEmpty();
    assertThat(stats().dropped()).containsEntry("ambiguous", 1L).containsEntry("no_evidence", 1L);
  }

  @Test
  void pluralFormsAreMaskedBeforeSentencesAreCompared() throws IOException {
    String english = "Do you guys row?\nDo all of you sail?\nDo you sail?\nI told you all I know.";
    String spanish = "¿Remáis?\n¿Navegáis?\n¿Navegas tú?\nTe dije todo lo que sé.";
    assertThat(align(english, spanish))
        .extracting(Example::text, Example::start)
        .containsExactly(tuple("Do you row?", 3), tuple("I told you all I know.", 7));
    assertThat(align(english, spanish, "--mask-forms=false")).hasSize(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          You &apos;re late , aren &apos;t we ?         | You're late, aren't we?
          You said &quot; row &quot; ( twice ) .        | You said "row" (twice).
          You do n't own the rowers ' boats .           | You don't own the rowers' boats.
          You saw the rapporteur' s R &amp; D plan.     | You saw the rapporteur's R & D plan.
          You said : ' A well @-@ known fact . '        | You said: 'A well-known fact.'
          You said 'row' - in .NET, at .5 knots.        | You said 'row' - in .NET, at .5 knots.
          """)
  void tokenisedEnglishReadsAsItWasWritten(String tokenised, String written) throws IOException {
    assertThat(align(tokenised, "Usted dijo &quot; eso &quot; ."))
        .extracting(Example::text)
        .containsExactly(written);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyTextGivesASpanThatIsYouAndTheSameBytesTwice(long seed) throws IOException {
    Random random = new Random(seed);
    String[] pieces =
        "you|You|YOU|you|all|guys|of|y'all|n't|'s|'|’|\"|&apos;|&amp;|@-@|.|(|🎉|é|İ|\u0301|\u2028|the"
            .split("\\|", -1);
    StringBuilder table = new StringBuilder();
    for (int row = 0; row < 3000; row++) {
      table.append("A ");
      for (int i = random.nextInt(10); i >= 0; i--) {
        table.append(pieces[random.nextInt(pieces.length)]).append(" ".repeat(random.nextInt(3)));
      }
      table.append(random.nextBoolean() ? "\tUsted.\n" : "\tUstedes.\n");
    }
    Path file = write("random.tsv", table.toString());

    assertThat(align(file))
        .hasSizeGreaterThan(300)
        .allSatisfy(
            example -> {
              String text = example.text();
              Passage you =
                  new Passage(
                      text,
                      text.offsetByCodePoints(0, example.start()),
                      text.offsetByCodePoints(0, example.end()));
              assertThat(you.target()).isEqualToIgnoringCase("you");
              if (example.label() == PLURAL) {
                assertThat(Masking.ALL.apply(you)).isEqualTo(you);
              }
            });
    assertThat(stats().records()).isEqualTo(3000);
    byte[] first = Files.readAllBytes(out.resolve(ExampleTable.FILE));
    align(file);
    assertThat(out.resolve(ExampleTable.FILE)).hasBinaryContent(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--english=a                     | both --english and --foreign",
        "--parallel=a --foreign=b        | either --parallel",
        "--parallel=a --language=fr      | es, it, pt, de",
        "--parallel=a --evidence=hint    | pronoun, clitic, verb and polite"
      })
  void optionsAreCheckedBeforeAnyFileIsRead(String options, String remedy) {
    assertThatThrownBy(() -> run(List.of(options.split(" ", -1))))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(remedy);
  }

  @ParameterizedTest
  @CsvSource({
    "europarl,            es, UTF-8,  25000",
    "europarl-tokenised,  es, UTF-8,  20000",
    "europarl-it,         it, latin1, 18519",
    "tatoeba-spa/spa.txt, es, UTF-8,  123376",
    "tatoeba-deu,         de, UTF-8,  169197",
    "tatoeba-opus,        it, UTF-8,  17320",
    "tatoeba-opus,        pt, UTF-8,  13222",
    "tmx/en-es.tmx,       es, UTF-8,  6690"
  })
  void everyRecordOfARealCorpusIsCounted(
      String name, String language, String encoding, long records) throws IOException {
    List<Example> examples =
        align(corpus(name), "--language=" + language, "--encoding=" + encoding);
    assertThat(examples).extracting(Example::id).hasSizeGreaterThan(250).doesNotHaveDuplicates();
    assertThat(stats().records()).isEqualTo(records);
    assertThat(stats().dropped()).containsEntry("broken", 0L).containsEntry("misaligned", 0L);
  }
}
