package yall.finetune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Plurality;
import yall.model.Logits;

class TemperatureTest {
  private static final List<Logits> SURE = List.of(new Logits(0, 9), new Logits(9, 0));

  @ParameterizedTest
  @ValueSource(floats = {0.5f, 1, 3})
  void findsTheFactorByWhichTrueOddsWereStretched(float factor) {
    Random random = new Random(1);
    List<Logits> stretched = new ArrayList<>();
    List<Plurality> labels = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      Logits truth = new Logits((float) random.nextGaussian(), (float) random.nextGaussian());
      labels.add(random.nextDouble() < truth.probabilityOfPlural() ? PLURAL : SINGULAR);
      stretched.add(new Logits(factor * truth.singular(), factor * truth.plural()));
    }
    assertThat(Temperature.fit(stretched, labels)).isCloseTo(factor, withinPercentage(5));
  }

  @Test
  void oneRightAnswerInEachClassIsWorthOddsOfTwoToOne() {
    assertThat(Temperature.fit(SURE, List.of(PLURAL, SINGULAR)))
        .isCloseTo(9 / Math.log(2), withinPercentage(0.01));
  }

  @Test
  void aModelThatIsWrongBecomesUnsureAndKeepsItsLabels() {
    assertThat(Temperature.fit(SURE, List.of(SINGULAR, PLURAL)))
        .isCloseTo(Temperature.HIGHEST, withinPercentage(0.01));
  }
}
