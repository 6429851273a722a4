package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          are y'all coming                  | y'all       | are [you] coming
          Y’all're late                     | y'all       | [You]'re late
          LOVE Y'ALL                        | y'all       | LOVE [YOU]
          I love you  GUYS!                 | you guys    | I love [you]!
          All of you rock                   | all of you  | [You] rock
          thanks to ALL of you              | all of you  | thanks to [you]
          BOTH OF YOU, OUT                  | both of you | [YOU], OUT
          miss all of you guys              | you guys    | miss [you]
          hugs to both of y'all             | y'all       | hugs to [you]
          do you guys all agree             | you guys    | do [you] agree
          hey youse guys                    | youse guys  | hey [you]
          where are you-uns                 | you-uns     | where are [you]
          thank you, yinz and allyuh        | yinz        | thank you, [you] and you
          y'all's dog likes y'all           | y'all       | your dog likes [you]
          YOU GUYS' DOG LIKES YOU GUYS      | you guys    | YOUR DOG LIKES [YOU]
          he said 'bye you guys' and left   | you guys    | he said 'bye [you]' and left
          YALL, Ya'll and yalllll           | y'all       | [YOU], You and you
          U guys rock                       | you guys    | [You] rock
          do you-all agree                  | you all     | do [you] agree
          All y'all and all you guys        | y'all       | [You] and you
          that's all yall get               | y'all       | that's all [you] get
          miss you guys all day             | you guys    | miss [you] all day
          yall, yalls cat is y'all's.       | y'all       | [you], your cat is yours.
          I miss you all day, yall          | y'all       | I miss you all day, [you]
          thank you all of you              | all of you  | thank you [you]
          see http://a.example/ye @ye y'all | y'all       | see http://a.example/ye @ye [you]
          """)
  void everyFormBecomesYouInTheWritersCase(String text, String form, String expected) {
    Mention target = firstPlural(text);
    assertThat(target.form()).isEqualTo(form);
    assertThat(marked(Masking.ALL.apply(new Passage(text, target.start(), target.end()))))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "your guys",
        "all you need",
        "you allow it",
        "yes, yeah",
        "all of your",
        "you\nall",
        "yé",
        "bayou"
      })
  void lookalikesAreNotPluralForms(String text) {
    assertThat(PluralForms.mentions(text)).noneMatch(Mention::isPluralForm);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "thank you all the time",
        "miss you all day",
        "thank-yous",
        "Yous a fool",
        "ye olde"
      })
  void aFormThatIsNoPronounIsMarkedUnlessTheListIsLiteral(String text) {
    assertThat(PluralForms.PAPER.find(text))
        .singleElement()
        .matches(mention -> mention.isLookalike() && !mention.isPluralForm());
    assertThat(PluralForms.PAPER.literal().find(text))
        .singleElement()
        .matches(Mention::isPluralForm);
  }

  @Test
  void targetMaskingLeavesTheOtherForms() {
    Passage passage = new Passage("y'all know you guys rock", 11, 19);
    assertThat(marked(Masking.TARGET.apply(passage))).isEqualTo("y'all know [you] rock");
  }

  @Test
  void aTargetThatIsPartOfALongerFormStaysTheTarget() {
    assertThat(marked(Masking.ALL.apply(new Passage("hi all of you guys!", 3, 13))))
        .isEqualTo("hi [you]!");
    assertThat(marked(Masking.ALL.apply(new Passage("is it y'all's", 6, 11))))
        .isEqualTo("is it [you]'s");
  }

  @Test
  void spansAreCountedInCodePoints() {
    Example example =
        Masking.ALL
            .apply(new Passage("🎉🎉 y'all", 5, 10))
            .toExample("id", "twitter", Plurality.PLURAL, "y'all", null, null, "a:1");
    assertThat(List.of(example.start(), example.end())).containsExactly(3, 6);
  }

  @Test
  void maskingAnyMixOfFormsLeavesNoneAndTheByteSearchMissesNone() {
    List<String> words =
        List.of(
            "you", "You", "y'all", "Y’ALL", "all", "of", "all of", "both of", "guys", "lot", "yous",
            "yalll", "allyuh", "uns", "u", "two", "day", "thank", "'s", "ya'll", "both", "your",
            "and", "🎉", "é");
    List<String> gaps = List.of(" ", " ", " ", " ", "  ", ", ", "-", "\n", "");
    Random random = new Random(1);
    int masked = 0;
    for (int trial = 0; trial < 20_000; trial++) {
      StringBuilder built = new StringBuilder();
      for (int i = random.nextInt(8); i >= 0; i--) {
        built.append(words.get(random.nextInt(words.size())));
        built.append(gaps.get(random.nextInt(gaps.size())));
      }
      String text = built.toString();
      for (Mention target : PluralForms.mentions(text)) {
        byte[] bytes = text.getBytes(UTF_8);
        assertThat(PluralForms.DEFAULT.mayOccur(bytes, 0, bytes.length)).as(text).isTrue();
        if (target.isPluralForm()) {
          assertThat(PluralForms.DEFAULT.pluralMayOccur(bytes, 0, bytes.length)).as(text).isTrue();
        }
        Passage once = Masking.ALL.apply(new Passage(text, target.start(), target.end()));
        assertThat(once.target()).as(text).isEqualToIgnoringCase("you");
        assertThat(PluralForms.mentions(once.text())).as(text).noneMatch(Mention::isPluralForm);
        assertThat(Masking.ALL.apply(once)).as(text).isEqualTo(once);
        masked++;
      }
    }
    assertThat(masked).isGreaterThan(10_000);
  }

  private static Mention firstPlural(String text) {
    return PluralForms.mentions(text).stream()
        .filter(mention -> mention.isPluralForm() && !mention.isPossessive())
        .findFirst()
        .orElseThrow();
  }

  private static String marked(Passage passage) {
    return new StringBuilder(passage.text())
        .insert(passage.end(), ']')
        .insert(passage.start(), '[')
        .toString();
  }
}
