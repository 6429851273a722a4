package yall.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.download.Hub;
import yall.model.Checkpoint;
import yall.model.Compute;
import yall.model.Device;
import yall.model.Learner;
import yall.model.Pooling;
import yall.model.Precision;
import yall.model.Tokenizer;
import yall.step.Json;
import yall.step.Progress;
import yall.step.StepCommand;

class EvaluateTest {
  private static final String MINILM =
      "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
  private static final String TO_ONE = "you win, Grandma";
  private static final String TO_MANY = "you may take your seats now, ladies and gentlemen";

  @TempDir static Path model;
  @TempDir Path folder;

  @BeforeAll
  static void learnTwoTextsByHeart() throws IOException {
    Checkpoint pretrained = new Checkpoint(Hub.fromEnvironment().snapshot(MINILM, Progress.SILENT));
    Learner.Settings settings = new Learner.Settings(Pooling.TARGET, 5, 0, 0, 1, 1);
    try (Tokenizer tokenizer = pretrained.tokenizer(32, Pooling.TARGET);
        Learner learner =
            new Learner(pretrained, settings, List.of(), Compute.of(Device.CPU, Precision.AUTO))) {
      var texts = tokenizer.encode(List.of(example(TO_ONE, SINGULAR), example(TO_MANY, PLURAL)));
      for (int step = 1; step <= 10; step++) {
        learner.step(step, texts, List.of(SINGULAR, PLURAL), 1e-3);
      }
      learner.save(model, 32, 1);
    }
  }

  @Test
  void writesEveryPredictionInOrderAndCountsThem() throws IOException {
    List<Example> test =
        List.of(
            example(TO_ONE, SINGULAR),
            example(TO_MANY, PLURAL),
            example(TO_ONE, PLURAL),
            example(TO_ONE, SINGULAR));
    assertThat(evaluate(test)).isZero();

    List<Prediction> predictions = PredictionTable.read(folder.resolve("out/predictions.arrow"));
    assertThat(predictions).extracting(Prediction::example).isEqualTo(test);
    assertThat(predictions)
        .extracting(Prediction::predicted)
        .containsExactly(SINGULAR, PLURAL, SINGULAR, SINGULAR);
    JsonNode metrics = Json.read(folder.resolve("out/metrics.json"), JsonNode.class);
    assertThat(metrics.at("/accuracy").asDouble()).isEqualTo(0.75);
    assertThat(metrics.at("/examples").asInt()).isEqualTo(4);
    assertThat(metrics.at("/classes/plural/precision").asDouble()).isEqualTo(1);
    assertThat(metrics.at("/classes/plural/recall").asDouble()).isEqualTo(0.5);
    assertThat(metrics.at("/confusion/plural/singular").asInt()).isEqualTo(1);
  }

  @Test
  void aScoreThatIsUndefinedIsNull() throws IOException {
    assertThat(evaluate(List.of(example(TO_ONE, SINGULAR)))).isZero();
    assertThat(
            Json.read(folder.resolve("out/metrics.json"), JsonNode.class)
                .at("/classes/plural/recall")
                .isNull())
        .isTrue();
  }

  @Test
  void aTableWithNoRowsIsBadInput() throws IOException {
    assertThat(evaluate(List.of())).isEqualTo(3);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private int evaluate(List<Example> examples) throws IOException {
    Path test = folder.resolve("test.arrow");
    ExampleTable.write(test, examples);
    return StepCommand.of(new Evaluate())
        .execute("--model=" + model, "--test=" + test, "--out=" + folder.resolve("out"));
  }

  private static Example example(String text, Plurality label) {
    return new Example(text + label, "test", text, 0, 3, label, "you", null, null, "test:1");
  }
}
