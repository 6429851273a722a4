package yall.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.UsageException;

class RewriterTest {
  private static final Rewriter YALL = new Rewriter("y'all", 0.8);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Thank you.         | Thank you all.            | Thank y'all.
          You came           | You all came              | Y'all came
          SEE YOU THERE      | SEE YOU ALL THERE         | SEE Y'ALL THERE
          you're late        | you all are late          | y'all are late
          You’ve won         | You all have won          | Y'all have won
          YOU'LL SEE         | YOU ALL WILL SEE          | Y'ALL WILL SEE
          you'd better       | you'd all better          | y'all'd better
          you're all right   | you all are all right     | y'all are all right
          proud of you       | proud of you all          | proud of y'all
          I said 'you'       | I said 'you all'          | I said 'y'all'
          🎉é  you,  you😀 x | 🎉é  you all,  you all😀 x | 🎉é  y'all,  y'all😀 x
          """)
  void caseAndGrammarAreKept(String text, String youAll, String yall) {
    assertThat(Rewriter.DEFAULT.rewrite(text, allPlural(text))).isEqualTo(youAll);
    assertThat(YALL.rewrite(text, allPlural(text))).isEqualTo(yall);
    assertThat(Rewriter.DEFAULT.rewrite(youAll, allPlural(youAll))).isEqualTo(youAll);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "you guys rock",
        "All of you, and both of you",
        "thank you all",
        "each of you, one of you, those of you",
        "you're all invited, you are both late",
        "you people",
        "I give you two tickets",
        "miss you all day",
        "a thank-you note for you-know-who",
        "you's",
        "your youth, yourselves, y'all, @you #you http://example.com/you"
      })
  void whatIsAlreadyPluralOrNoPronounStays(String text) {
    assertThat(Rewriter.DEFAULT.rewrite(text, allPlural(text))).isEqualTo(text);
  }

  @Test
  void onlyAConfidentPluralChanges() {
    List<You> yous =
        List.of(new You(0, 3, 0.79f, null), new You(5, 8, 0.81f, null), new You(10, 13, 0, null));
    assertThat(Rewriter.DEFAULT.rewrite("you, you, you", yous)).isEqualTo("you, you all, you");
  }

  @Test
  void senselessSettingsAreRefused() {
    assertThatThrownBy(() -> new Rewriter("a\nb", 0.5)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> new Rewriter("yinz", 80)).isInstanceOf(UsageException.class);
  }

  private static List<You> allPlural(String text) {
    return Occurrence.in(text).stream()
        .map(you -> new You(you.span().start(), you.span().end(), 1, null))
        .toList();
  }
}
