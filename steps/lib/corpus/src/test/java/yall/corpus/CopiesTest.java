package yall.corpus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CopiesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "you ' re right , the café &amp; bar is shut .",
        "YOU&apos;RE RIGHT: THE CAFÉ & BAR IS SHUT",
        "Youʼre right… the caf&eacute; &amp;amp; bar is\u00a0shut!",
        "You&#039;re right, the cafe\u0301 bar is shut"
      })
  void aKeyIgnoresCaseEscapesSpacingAndPunctuation(String text) {
    assertThat(TextKey.of(text)).isEqualTo(TextKey.of("You're right, the café & bar is shut."));
  }

  @Test
  void aKeyKeepsLettersAndDigitsOfAnyScript() {
    assertThat(List.of("you 1", "you 2", "you 猫", "you 犬", "you &#99999999;", "you"))
        .extracting(TextKey::of)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "true  | thank you | RT @ann: Thank you! http://example.org/a",
        "true  | @ann see you | @bo see you (via @cy)",
        "false | thank you | thank you so much",
        "true  | do you know if the old bridge will open again this spring"
            + " | do you know if the old bridge will open again this spr... lol",
        "false | do you know if the old bridge will open again this spring"
            + " | do you know if the new bakery will close early on Sunday",
        "false | I ask you to vote with our group against amendment 12 today"
            + " | I ask you to vote with our group against amendment 13 today"
      })
  void nearDuplicatesSayTheSame(boolean copies, String one, String other) {
    assertThat(NearDuplicates.firstCopies(List.of(one, other))).containsExactly(0, copies ? 0 : 1);
  }

  @Test
  void editedCopiesAreFoundAmongThousandsAndNothingElseIs() {
    Random random = new Random(1);
    int size = 3_000;
    List<String> texts = new ArrayList<>();
    IntStream.range(0, size).forEach(i -> texts.add(words(random, 11)));
    IntStream.range(0, size).forEach(i -> texts.add(texts.get(i) + " " + words(random, 2)));

    assertThat(NearDuplicates.firstCopies(texts))
        .containsExactly(IntStream.range(0, 2 * size).map(i -> i % size).toArray());
  }

  private static String words(Random random, int count) {
    return random.ints(count, 0, 2_000).mapToObj(word -> word + "x").collect(joining(" "));
  }
}
