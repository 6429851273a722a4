package yall.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.corpus.Example;
import yall.corpus.Passage;
import yall.corpus.Prediction;
import yall.step.Json;

/** What stands beside a model's accuracy. */
class ScoresTest extends Reporting {

  private static Example row(int place, String text, boolean plural) {
    return example(place, text, plural, "you", null, null);
  }

  private static List<Example> rowsOf(int count, IntFunction<Example> row) {
    return IntStream.range(0, count).mapToObj(row).toList();
  }

  private void alwaysPlural(String key, List<Example> test) throws IOException {
    predictions(key, test.stream().map(example -> new Prediction(example, 1)).toList());
  }

  @Test
  void aGuessOnAnUnevenTestSetIsShownUpByBalancedAccuracy() throws IOException {
    List<Example> uneven = rowsOf(100, i -> row(i, "you", i < 90));
    table("a/train", uneven);
    alwaysPlural("a/a/1", uneven);
    predictions("a/even/1", 5, 10);

    assertThat(report()).isZero();

    assertThat(accuracies().get(0)).startsWith("90.0");
    assertThat(rows("balanced")).containsExactly("a 50.0 48.0–63.9");
    assertThat(page().select("#baselines-a b").eachText()).containsOnly("50.0");
    assertThat(text()).contains("Balanced accuracy");
  }

  @Test
  void eachBaselineLearnsWhatItCanSeeFromTrainAlone() throws IOException {
    // Only the order of two words tells the label, which single words and traces cannot see.
    IntFunction<Example> order =
        i -> row(i, i % 2 == 1 ? "you red fox" : "you fox red", i % 2 == 1);
    // Only a capital does, which n-grams cannot see.
    IntFunction<Example> capital =
        i ->
            new Passage(i % 2 == 1 ? "You go" : "you go", 0, 3)
                .toExample("e" + i, "d", example(i).label(), "you", null, null, "f:" + i);
    table("order/train", rowsOf(40, order));
    table("capital/train", rowsOf(40, capital));
    for (String train : List.of("order", "capital", "order+capital")) {
      alwaysPlural(train + "/order/1", rowsOf(20, order));
      alwaysPlural(train + "/capital/1", rowsOf(20, capital));
    }

    assertThat(report()).isZero();

    assertThat(baselines("order"))
        .containsExactly("50.0 50.0 100.0 50.0", "50.0 50.0 50.0 50.0", "50.0 50.0 100.0 50.0");
    assertThat(baselines("capital"))
        .containsExactly("50.0 50.0 50.0 50.0", "50.0 100.0 50.0 50.0", "50.0 100.0 50.0 50.0");
  }

  @Test
  void nGramsSeePunctuationAndWhichYouIsTheTarget() throws IOException {
    IntFunction<Example> mark = i -> row(i, i % 2 == 1 ? "you go 😀" : "you go 😁", i % 2 == 1);
    IntFunction<Example> target =
        i ->
            new Passage("İ you ask you", 2 + 8 * (i % 2), 5 + 8 * (i % 2))
                .toExample("e" + i, "d", example(i).label(), "you", null, null, "f:" + i);
    table("mark/train", rowsOf(40, mark));
    table("target/train", rowsOf(40, target));
    alwaysPlural("mark/mark/1", rowsOf(20, mark));
    alwaysPlural("target/target/1", rowsOf(20, target));

    assertThat(report()).isZero();

    assertThat(baselines("mark")).containsExactly("50.0 50.0 100.0 50.0");
    assertThat(baselines("target")).containsExactly("50.0 100.0 100.0 50.0");
  }

  @Test
  void theCurvesOfManyDomainsStillSayWhatTheyMeasure() throws IOException {
    String train = "twitter+europarl+tatoeba+subtitles+chats";
    table("a/test", 10);
    training(train + "/1", 0.5, 0.7, 0.8);
    predictions(train + "/a/1", 5, 10);

    assertThat(report()).isZero();

    assertThat(page().select("svg text:first-child").eachText())
        .satisfiesExactly(
            heading -> assertThat(heading).startsWith("twitter+").endsWith("dev accuracy (%)"),
            heading -> assertThat(heading).startsWith("twitter+").endsWith("dev loss"));
  }

  private List<String> baselines(String test) throws IOException {
    return page().select("#baselines-" + test + " tbody tr").stream()
        .map(row -> row.select("b").text())
        .toList();
  }

  @Test
  void aModelThatIsNoBetterThanAGuessOnDevIsFlaggedAndStillCounted() throws IOException {
    table("a/test", 10);
    training("a/1", 0.69, 0.5, 0.53); // The interval reaches down to 49.9.
    training("a/2", 0.60, 0.5, 0.54);
    predictions("a/a/1", 5, 10);
    predictions("a/a/2", 9, 10);

    assertThat(report()).isZero();

    assertThat(accuracies().get(0)).startsWith("70.0").endsWith("1 of 2 failed");
    assertThat(page().select(".warning").eachText()).singleElement().asString().contains("seed 1");
    assertThat(text())
        .contains("WARNING: The a model of seed 1 failed to learn: its 53.0% on 1,000 dev rows");
    assertThat(
            Json.MAPPER
                .readValue(file("results.json"), JsonNode.class)
                .findValuesAsText("failed_to_learn"))
        .containsExactly("true", "false");
    assertThat(page().select("#svg-dev-accuracy-a path:has(title)").eachAttr("stroke-dasharray"))
        .containsExactly("5 3", "none");
  }

  @Test
  void onAnUnevenDevAGuessIsHarderToBeat() throws IOException {
    table("a/dev", rowsOf(1000, i -> row(i, "you", i < 800)));
    training("a/1", 0.5, 0.8);
    predictions("a/a/1", 5, 10);

    assertThat(report()).isZero();

    assertThat(accuracies().get(0)).endsWith("failed");
    assertThat(page().text()).contains("there is no curve");
  }

  @Test
  void accuracyIsGivenByFormByLengthAndWithoutTheEasyRows() throws IOException {
    List<Example> test =
        List.of(
            example(0, "many of you know", true, "ustedes", null, null),
            example(1, "you" + " word".repeat(9), true, "ustedes", null, null),
            example(2, "you" + " word".repeat(10), false, "usted", null, null),
            example(3, "you" + " word".repeat(40), false, "usted", null, null));
    table("a/test", test);
    alwaysPlural("a/a/1", test);

    assertThat(report()).isZero();

    assertThat(rows("parts-a"))
        .map(row -> row.replaceFirst(" \\S+$", ""))
        .containsExactly(
            "all 4 50.0",
            "said outright 1 100.0",
            "not said outright 3 33.3",
            "not said outright, balanced 3 50.0",
            "“usted” 2 0.0",
            "“ustedes” 2 100.0",
            "1–10 words 2 100.0",
            "11–20 words 1 0.0",
            "41 words or more 1 0.0");
  }

  @ParameterizedTest
  @CsvSource({
    "Some of you agree, true",
    "I thank you both, true",
    "As you all know, true",
    "I ask this of you, false",
    "Someone of you kind, false",
    "I miss you all day, false",
    "I tell you that all of you may go, false"
  })
  void aRowSaysItOutrightOnlyAtItsTarget(String text, boolean outright) {
    assertThat(Outright.saysPlural(row(0, text, true))).isEqualTo(outright);
  }

  @Test
  void theSurestErrorsOfTheInDomainModelsHaveTheirTargetMarked() throws IOException {
    List<Example> test =
        List.of(
            row(0, "unsure of you", false),
            row(1, "😀".repeat(200) + " you " + "😀".repeat(200), false),
            row(2, "right about you", true));
    table("a/test", test);
    alwaysPlural("b/a/1", test);
    for (int seed = 1; seed <= 2; seed++) {
      float[] plural = {0.6f, 0.7f + 0.1f * seed, 0.9f};
      predictions(
          "a/a/" + seed,
          IntStream.range(0, 3).mapToObj(i -> new Prediction(test.get(i), plural[i])).toList());
    }

    assertThat(report()).isZero();

    assertThat(page().select("blockquote p").eachText())
        .containsExactly(
            "…" + "😀".repeat(139) + " you " + "😀".repeat(139) + "…", "unsure of you");
    assertThat(page().select("blockquote mark").eachText()).containsExactly("you", "you");
    assertThat(page().selectFirst("blockquote small").text())
        .isEqualTo("labelled singular; predicted plural, 85.0%");
  }
}
