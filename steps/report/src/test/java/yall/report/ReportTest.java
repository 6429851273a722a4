package yall.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.Json;

class ReportTest extends Reporting {

  /** One model of a sweep on europarl, with its dev scores and its test score out of 10. */
  private void model(int recipe, int seed, double dev, double loss, int test) throws IOException {
    training("europarl/" + seed + "/" + recipe, loss, dev);
    predictions("europarl/europarl/" + seed + "/" + recipe, test, 10);
  }

  @Test
  void theAuditAndTheRemovedRowsAreShown() throws IOException {
    table("twitter/test", 10);
    predictions("twitter/twitter/1", 6, 10);
    Path audit =
        Files.writeString(
            folder.resolve("audit.json"),
            """
            {"domains": [{"name": "<b>",
             "classifier": {"fitted_on": "train", "scored_on": "test", "accuracy": 0.648},
             "splits": [
              {"name": "train", "traces": {"plural_form": {"singular": 1, "plural": 2}}},
              {"name": "test", "traces": {"plural_form": {"singular": 0, "plural": 4}},
               "overlap": {"train": {"speaker": 4204, "text": 43, "near_duplicate": 133}}}]}]}""");
    Path stats = Files.writeString(folder.resolve("stats.json"), "{\"records\": 30, \"kept\": 21}");

    assertThat(report("--audit=" + audit, "--removed=<b>=" + stats)).isZero();

    assertThat(page().select("#audit").select("thead th, td").eachText())
        .containsExactly("<b>", "64.8", "7", "9", "4,204", "43", "133", "-", "-", "-");
    assertThat(text()).containsPattern("test speaker in train +4,204\n");
  }

  @Test
  void theAuditClaimsNothingThatItCouldNotMeasure() throws IOException {
    table("chats/test", 10); // Without speakers.
    predictions("talks/chats/1", 6, 10);
    Path audit =
        Files.writeString(
            folder.resolve("audit.json"),
            """
            {"domains": [
              {"name": "chats",
               "classifier": {"fitted_on": "test", "scored_on": "test", "accuracy": 0.5},
               "splits": [
                {"name": "test", "traces": {"plural_form": {"singular": 0, "plural": 0}},
                 "overlap": {"train": {"speaker": 0, "text": 0, "near_duplicate": 0}}}]},
              {"name": "talks", "splits": [],
               "classifier": {"fitted_on": "train", "scored_on": "dev", "accuracy": 0.5}}]}""");

    assertThat(report("--audit=" + audit)).isZero();

    assertThat(rows("audit")).contains("test speaker in train - -", "test text in train 0 -");
    assertThat(page().text())
        .contains(
            "For chats it is cross-validated on test.",
            "For talks it is fitted on train and scored on dev.");
  }

  @Test
  void aCellSpeaksOnlyOfTheSeedsThatItHas() throws IOException {
    table("a/test", 10);
    training("a+b+c/1", 0.69, 0.5);
    training("a+b+c/2", 0.4, 0.9);
    training("b/1", 0.69, 0.5);
    predictions("a+b+c/a/1", 5, 10);
    predictions("a+b+c/a/2", 9, 10);
    predictions("a+b+c/d/2", 8, 10);
    predictions("b/a/1", 5, 10);

    assertThat(report()).isZero();

    assertThat(accuracies())
        .containsExactly(
            "70.0 ± 28.3 39.7–89.2 1 of 2 failed",
            "80.0 49.0–94.3 1 seed",
            "50.0 23.7–76.3 1 seed, failed",
            "-");
    assertThat(text()).containsPattern("39.7-89.2 +1 of 2 failed +80.0 +49.0-94.3 +1 seed\n");
  }

  @Test
  void aSweepFlagsItsLosersFailuresToo() throws IOException {
    table("europarl/test", 10);
    model(1, 1, 0.8, 0.4, 8);
    model(1, 2, 0.8, 0.4, 8);
    model(2, 1, 0.9, 0.3, 9);
    model(2, 2, 0.5, 0.7, 5);

    assertThat(report("--recipe=slow", "--recipe=fast")).isZero();

    assertThat(rows("sweep").get(1)).contains("70.0 ± 28.3 1 of 2 failed");
    assertThat(text()).containsPattern("1 of 2 failed +2. fast\n").doesNotContain("WARNING");
    assertThat(Json.read(folder.resolve("out/sweep.json"), JsonNode.class))
        .extracting(row -> row.required("failed_seeds").toString())
        .containsExactly("[]", "[2]");
  }

  @Test
  void aWinnerWithoutPredictionsIsWrongUsage() throws IOException {
    table("europarl/test", 10);
    model(1, 1, 0.7, 0.5, 7);
    training("europarl/1/2", 0.4, 0.8);

    assertThat(report("--recipe=a", "--recipe=b")).isEqualTo(2);
  }

  @Test
  void onlyAReleasedTestSetGetsADifference() throws IOException {
    table("europarl/train", 11_250);
    table("europarl/test", 1_406);
    table("twitter/train", 20);
    predictions("twitter+europarl/europarl/1", 1_125, 1_406);
    predictions("twitter+europarl/twitter/1", 6, 10);

    assertThat(report("--released=europarl")).isZero();

    assertThat(accuracies())
        .containsExactly("80.0 77.8–82.0 paper 77.5 +2.5", "60.0 31.3–83.2 paper 82.8");
    assertThat(text())
        .containsPattern("train +11,250 +11,249 +20 +58,963\n")
        .containsPattern(
            "twitter\\+europarl \\(joint\\) +80.0 +77.8-82.0 +77.5 +\\+2.5 +60.0 +31.3-83.2 +82.8\n");
    assertThat(page().select("section:has(#table-3, #table-2) li").eachText())
        .containsExactly(
            "One seed. A range is the 95% interval for a test set of that size.",
            "The twitter test set is not the paper's, so no difference is given.",
            "The twitter training set is not the paper's: 20 examples against its 58,963.",
            "Each of the authors' released files has one record more than the paper says.")
        .allSatisfy(note -> assertThat(text()).contains(note));
  }

  @Test
  void aReleasedDomainOfAnotherSizeIsPointedOut() throws IOException {
    table("twitter/train", 20);
    table("twitter/test", 10);
    predictions("twitter/twitter/1", 6, 10);

    assertThat(report("--released=twitter")).isZero();

    assertThat(page().text())
        .contains("training set is not the paper's: 20", "its size is not the paper's: 10");
  }

  @Test
  void seedsGiveAMeanAndASampleStandardDeviation() throws IOException {
    table("europarl/test", 10);
    predictions("europarl/europarl/1", 5, 10);
    predictions("europarl/europarl/2", 7, 10);
    predictions("europarl/europarl/3", 9, 10);

    assertThat(report("--released=europarl")).isZero();

    assertThat(accuracies()).containsExactly("70.0 ± 20.0 39.7–89.2 paper 77.1 -7.1");
    assertThat(text()).contains("70.0 +/- 20.0", "seeds 1, 2, 3");
    JsonNode results = Json.read(folder.resolve("out/results.json"), JsonNode.class);
    assertThat(results).hasSize(3);
    assertThat(results.get(1).toString())
        .matches(
            """
            \\{"train":"europarl","test":"europarl","seed":2,"accuracy":0.7,"examples":10,\
            "low":0.3967\\d+,"high":0.8922\\d+,"failed_to_learn":false}\
            """);
  }

  @Test
  void theBestMeanOnDevWinsThoughItLosesOnTest() throws IOException {
    table("europarl/test", 10);
    model(1, 1, 0.95, 0.1, 10); // The best single model, the lowest loss and the best on test.
    model(1, 2, 0.55, 0.1, 10);
    model(2, 1, 0.7, 0.9, 3);
    model(2, 2, 0.9, 0.7, 5);

    assertThat(report("--recipe=batch=8", "--recipe=model=<b>")).isZero();

    assertThat(accuracies()).containsExactly("40.0 ± 14.1 16.8–68.7 paper 77.1");
    assertThat(rows("sweep"))
        .containsExactly(
            "europarl: 1. batch=8 75.0 ± 28.3 0.1000",
            "europarl: 2. model=<b> 80.0 ± 14.1 winner 0.8000");
    assertThat(text()).containsPattern("80.0 \\+/- 14.1 +0.8000 +winner +2. model=<b>\n");
    assertThat(Json.read(folder.resolve("out/results.json"), JsonNode.class))
        .extracting(row -> row.required("accuracy").asDouble())
        .containsExactly(0.3, 0.5);
  }

  @Test
  void aTieGoesToTheLowerDevLossAndThenToTheEarlierRecipe() throws IOException {
    table("europarl/test", 10);
    model(1, 1, 0.1, 0.6, 9); // As doubles, 0.1 + 0.2 is more than 0.15 + 0.15.
    model(1, 2, 0.2, 0.6, 9);
    for (int recipe = 3; recipe >= 2; recipe--) {
      model(recipe, 1, 0.15, 0.5, recipe);
      model(recipe, 2, 0.15, 0.5, recipe);
    }

    assertThat(report("--recipe=a", "--recipe=b", "--recipe=c")).isZero();

    assertThat(Json.read(folder.resolve("out/sweep.json"), JsonNode.class))
        .extracting(row -> row.required("winner").asBoolean())
        .containsExactly(false, true, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--training=europarl/1/2=f",
        "--training=europarl/1=f",
        "--predictions=europarl/europarl/1=f",
        "--predictions=europarl/europarl/2/1=f"
      })
  void aKeyThatIsNotOfTheSweepIsWrongUsage(String option) throws IOException {
    table("europarl/test", 10);
    model(1, 1, 0.5, 0.5, 5);

    assertThat(report("--recipe=a", option)).isEqualTo(2);
  }

  @Test
  void eachCellHasItsConfusionMatrixWithPrecisionAndRecall() throws IOException {
    table("reddit/test", 10);
    predictions("reddit/reddit/1", 7, 10);

    assertThat(report()).isZero();

    assertThat(page().select(".confusion tbody tr").eachText())
        .containsExactly("singular 4 1 80.0", "plural 2 3 60.0", "precision 66.7 75.0");
    assertThat(accuracies()).containsExactly("70.0 39.7–89.2");
  }

  @Test
  void theUsersTextStaysText() throws IOException {
    table("<script>/test", 2);
    predictions("<img>/<script>/1", 1, 2);

    assertThat(report("--note=<a href=x>model-written</a> \033[2J")).isZero();

    assertThat(page().select("script, img, a, link")).isEmpty();
    assertThat(page().select("header .note").text()).startsWith("<a href=x>model-written</a>");
    assertThat(text()).contains("NOTE: <a href=x>model-written</a>").doesNotContain("\033");
  }

  @Test
  void manyDomainsAndLongNamesStayUnder100Columns() throws IOException {
    for (int domain = 1; domain <= 6; domain++) {
      table("d".repeat(domain * 20) + "/test", 10);
      predictions("t".repeat(120) + "/" + "d".repeat(domain * 20) + "/1", domain, 10);
    }

    assertThat(report("--note=" + "word ".repeat(60))).isZero();

    assertThat(text().lines()).allSatisfy(line -> assertThat(line).hasSizeLessThan(100));
    assertThat(text()).contains("10.0", "20.0", "30.0", "40.0", "50.0", "60.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--table=twitter=f",
        "--table=twitter/validation=f",
        "--predictions=twitter/twitter=f",
        "--predictions=twitter/twitter/one=f",
        "--predictions=twitter/twitter/99999999999999999999=f",
        "--released=twiter"
      })
  void aMalformedKeyIsWrongUsage(String option) throws IOException {
    table("twitter/test", 2);
    predictions("twitter/twitter/1", 1, 2);

    assertThat(report(option)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void predictionsThatAreNotOfTheTestSetAreBadInput(int size) throws IOException {
    table("twitter/test", 2);
    predictions("twitter/twitter/1", 0, size);

    assertThat(report()).isEqualTo(3);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void predictionsForOtherExamplesOfTheSameNumberAreBadInput() throws IOException {
    table("twitter/test", List.of(example(2), example(3)));
    predictions("twitter/twitter/1", 2, 2);

    assertThat(report()).isEqualTo(3);
  }
}
