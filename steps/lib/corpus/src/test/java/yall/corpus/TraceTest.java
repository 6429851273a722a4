package yall.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "😀 see ^you soon, your art is good | []",
        "'love ^you' she said              | []",
        "^you’re late                      | [CLITIC]",
        "^You&#39;ll see                   | [CLITIC, CAPITALISED]",
        "^YOU and you                      | [SEVERAL_YOU, UPPER_CASE]",
        "you, ^you and you                 | [SEVERAL_YOU, MANY_YOU, LATER_YOU]",
        "^you know yall rock               | [PLURAL_FORM, SEVERAL_YOU]",
        "see ^you guys                     | [PLURAL_FORM]",
        "miss ^you all day                 | [LOOKALIKE]",
        "so true RT @ann: bless ^you       | [REPOST]"
      })
  void eachTraceIsSeen(String marked, String traces) {
    assertThat(traces(marked, "ann")).hasToString(traces);
  }

  @ParameterizedTest
  @CsvSource({"125, []", "126, [BELOW_LIMIT]", "138, [NEAR_LIMIT]", "140, [AT_LIMIT]", "141, []"})
  void aPostsLengthCountsNearALimit(int length, String traces) {
    String marked = "^you " + "😀".repeat(length - 4);
    assertThat(traces(marked, "ann")).hasToString(traces);
    assertThat(traces(marked, null)).isEmpty();
  }

  @Test
  void wordsAroundTheTargetOfParallelTextAreNoLeftover() {
    assertThat(traces("I thank all of ^you", null)).isEmpty();
  }

  private static Set<Trace> traces(String marked, String speaker) {
    int start = marked.indexOf('^');
    return Trace.of(
        new Passage(marked.replace("^", ""), start, start + 3)
            .toExample("1", "d", Plurality.PLURAL, "f", speaker, null, "s"));
  }
}
