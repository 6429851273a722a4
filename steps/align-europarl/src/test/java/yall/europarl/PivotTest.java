package yall.europarl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.corpus.Example;
import yall.step.InputException;

class PivotTest extends Aligning {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          es | Do you row?            | ¿Ustedes reman?              | plural ustedes
          es | As you wish.           | Como Vds. gusten.            | plural ustedes
          es | You row your boat.     | TÚ remas tu barca.           | singular tú
          es | You row.               | Remas tu\u0301.              | singular tú
          es | You row.               | Vosotras remáis.             | plural vosotras
          es | The cook wants you.    | Os busca el cocinero.        | plural clitic os
          es | I came to warn you.    | Vine a avisarte.             | singular clitic te
          es | You row badly.         | Remáis mal.                  | plural verb -áis
          es | You rowed badly.       | Remaste mal.                 | singular verb -ste
          es | I ask you to row.      | Les pido que remen.          | plural polite les
          es | I must ask you to row. | Debo pedirle que reme.       | singular polite le
          es | As you know, I row.    | Como saben, remo.            | plural polite saben
          it | You row badly.         | Voi remate male.             | plural voi
          it | I ask you to row.      | Vi chiedo di remare.         | plural clitic vi
          it | You are a rower.       | Sei un rematore.             | singular verb -i
          it | You row badly.         | Lei rema male.               | singular polite lei
          pt | You row badly.         | Vocês remam mal.             | plural vocês
          pt | Are you going to row?  | Vais remar?                  | singular verb -s
          pt | You row badly.         | O senhor rema mal.           | singular polite senhor
          de | You row badly.         | Ihr rudert schlecht.         | plural ihr
          de | Do you have oars?      | Habt ihr Ruder?              | plural ihr
          de | I row you to her.      | Ich rudere dich zu ihr.      | singular dich
          """)
  void eachKindOfEvidenceIsNamedInTheForm(
      String language, String english, String foreign, String expected) throws IOException {
    assertThat(align(english, foreign, "--language=" + language))
        .extracting(example -> example.label().label() + " " + example.form())
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          es | You may row your boat.    | Se puede remar tu barca.       | no_evidence
          es | You see the tunnel.       | Se ve el túnel.                | no_evidence
          es | You need Mac OS.          | Hace falta Mac OS.             | no_evidence
          es | You need sixteen.         | Hacen falta dieciséis.         | no_evidence
          es | You need a strong part.   | Hace falta una parte fuerte.   | no_evidence
          es | You need a sad joke.      | Hace falta un chiste triste.   | no_evidence
          es | You must ask them.        | Hay que pedirles.              | no_evidence
          es | I ask you to pay them.    | Pido que se les dé la paga.    | no_evidence
          es | I tell you, colleagues.   | Le digo a sus Señorías.        | no_evidence
          es | You row.                  | Usted y ustedes reman.         | conflicting
          es | You row your boat.        | Ustedes reman tu barca.        | conflicting
          it | You need six oars.        | Servono sei remi.              | no_evidence
          it | For you there is an oar.  | Vi è un remo.                  | no_evidence
          it | You must row with her.    | Bisogna remare con lei.        | no_evidence
          pt | You need the oars.        | Faltam os remos.               | no_evidence
          pt | You know Mr Remo.         | Conhece o senhor Remo.         | no_evidence
          de | You row badly.            | Sie rudern schlecht.           | no_evidence
          de | Do you row?               | Rudern Sie?                    | unmarked
          de | Do you row, my queen?     | Rudert Ihr, meine Königin?     | unmarked
          de | You must help her.        | Man muss ihr helfen.           | no_evidence
          de | Your boat awaits you.     | Ihr Boot wartet.               | no_evidence
          """)
  void trapsGiveNoLabel(String language, String english, String foreign, String reason)
      throws IOException {
    assertThat(align(english, foreign, "--language=" + language)).isEmpty();
    assertThat(stats().dropped()).containsEntry(reason, 1L);
  }

  @Test
  void aUsersTableAddsALanguage() throws IOException {
    Path table =
        write(
            "nl.txt",
            """
            \ufeffnames nl nld dutch\r
            common het een niet\r
            pronoun plural jullie: jullie\r
              unless english \\byour\\b\r
            pronoun singular jij: jij\r
              also jou""");
    Path text =
        write(
            "text.tsv",
            "Dutch\tEnglish\nJullie roeien.\tYou row.\nVoor jou.\tFor you.\nJullie boot!\tYour boat, you!");
    assertThat(align(text, "--pivot=" + table))
        .extracting(Example::form)
        .containsExactly("jullie", "jij");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "noun plural x: xx   | 'noun' is none of",
        "pronoun plural xx   | KIND NUMBER NAME",
        "verb plural x: -x   | two letters or more",
        "unless english (    | correct the pattern"
      })
  void aFaultInATableNamesItsLine(String line, String problem) throws IOException {
    Path table = write("nl.txt", "names nl\npronoun singular jij: jij\n" + line);
    assertThatThrownBy(() -> align("You.", "Jij.", "--pivot=" + table))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("nl.txt:3: ", problem);
  }
}
