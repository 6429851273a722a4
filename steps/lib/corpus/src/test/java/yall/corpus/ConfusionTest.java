package yall.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfusionTest {
  private static List<Prediction> times(int count, Plurality truth, float plural) {
    Example example = new Example("1", "d", "you", 0, 3, truth, "you", null, null, "f:1");
    return Collections.nCopies(count, new Prediction(example, plural));
  }

  @Test
  void scoresFollowFromTheCounts() {
    List<Prediction> predictions = new ArrayList<>(times(4, SINGULAR, 0.1f));
    predictions.addAll(times(1, SINGULAR, 0.9f));
    predictions.addAll(times(2, PLURAL, 0.1f));
    predictions.addAll(times(3, PLURAL, 0.9f));

    Confusion confusion = Confusion.of(predictions);

    assertThat(confusion.count(SINGULAR, PLURAL)).isEqualTo(1);
    assertThat(confusion.count(PLURAL, SINGULAR)).isEqualTo(2);
    assertThat(confusion.examples()).isEqualTo(10);
    assertThat(confusion.accuracy()).isEqualTo(0.7);
    assertThat(confusion.precision(PLURAL)).hasValue(3.0 / 4);
    assertThat(confusion.recall(PLURAL)).hasValue(3.0 / 5);
    assertThat(confusion.precision(SINGULAR)).hasValue(4.0 / 6);
    assertThat(confusion.recall(SINGULAR)).hasValue(4.0 / 5);
  }

  @Test
  void aShareOfNothingIsAbsentRatherThanZero() {
    Confusion confusion = Confusion.of(times(2, PLURAL, 0.1f));

    assertThat(confusion.precision(PLURAL)).isEmpty();
    assertThat(confusion.recall(SINGULAR)).isEmpty();
    assertThat(confusion.recall(PLURAL)).hasValue(0);
  }
}
