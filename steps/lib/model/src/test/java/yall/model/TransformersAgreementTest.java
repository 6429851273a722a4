package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.model.Fixtures.EXAMPLES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.corpus.Example;
import yall.step.Json;

/** Holds the network, its gradients, the optimizer and the saved folder to Transformers' own. */
class TransformersAgreementTest {
  private static final double TOLERANCE = 1e-4;
  private static final double RATE = 2e-5;
  private static final double CLIP = 1;
  // Far above the usual, so that decaying the wrong weights would show.
  private static final double DECAY = 10;

  @TempDir Path folder;

  record Job(
      String pretrained,
      String model,
      String pooling,
      int freeze,
      double rate,
      double weightDecay,
      double clip,
      List<Example> texts,
      List<List<Example>> batches) {}

  record Reference(
      List<float[]> before, List<Double> losses, List<float[]> after, List<String> misfits) {}

  @ParameterizedTest
  @CsvSource({
    Fixtures.BERT + ", 12, TARGET, 0",
    Fixtures.MINILM + ", 6, CLS, 0",
    Fixtures.ROBERTA + ", 5, TARGET, 3",
    Fixtures.ROBERTA + ", 6, CLOZE, 5",
    Fixtures.ROBERTA + ", 6, CLS, 0"
  })
  void logitsAndTenLossesAgree(String model, int layers, Pooling pooling, int freeze)
      throws Exception {
    Checkpoint pretrained = new Checkpoint(Fixtures.folder(model)).cutTo(layers);
    List<Tokens> texts = Fixtures.tokens(pretrained, pooling, EXAMPLES);
    List<List<Example>> batches =
        IntStream.range(0, 10).mapToObj(step -> EXAMPLES.subList(step % 4, step % 4 + 5)).toList();
    Path saved = folder.resolve("model");
    Learner.Settings settings = new Learner.Settings(pooling, freeze, 0, DECAY, CLIP, 1);

    try (Learner learner =
        new Learner(pretrained, settings, texts, Compute.of(Fixtures.DEVICE, Precision.FP32))) {
      learner.save(saved, 128, 1);
      Reference reference =
          transformers(
              new Job(
                  pretrained.folder().toString(),
                  saved.toString(),
                  pooling.toString(),
                  freeze,
                  RATE,
                  DECAY,
                  CLIP,
                  EXAMPLES,
                  batches));
      learner.expectAgain(List.of(texts), done -> {});
      double before = gap(learner.classifier().classify(texts, done -> {}), reference.before());
      List<Double> lossGaps = new ArrayList<>();
      for (List<Example> batch : batches) {
        float loss =
            learner
                .step(
                    lossGaps.size() + 1L,
                    Fixtures.tokens(pretrained, pooling, batch),
                    Fixtures.labels(batch),
                    RATE)
                .loss();
        lossGaps.add(Math.abs(loss - reference.losses().get(lossGaps.size())));
      }
      List<Logits> trained = learner.classifier().classify(texts, done -> {});
      double after = gap(trained, reference.after());
      System.out.printf(
          "%s, %s: largest gaps: logits %.1e, losses %.1e, logits after training %.1e%n",
          model, pooling, before, lossGaps.stream().reduce(0.0, Math::max), after);

      assertThat(reference.misfits()).as("weights that Transformers missed or ignored").isEmpty();
      assertThat(before).isLessThan(TOLERANCE);
      assertThat(lossGaps).hasSize(10).allMatch(gap -> gap < TOLERANCE);
      assertThat(after).isLessThan(10 * TOLERANCE);
      assertThat(gap(trained, reference.before()))
          .as("how far training moved")
          .isGreaterThan(100 * TOLERANCE);
    }
  }

  private Reference transformers(Job job) throws IOException, InterruptedException {
    Path request = folder.resolve("job.json");
    Path answer = folder.resolve("reference.json");
    Path log = folder.resolve("python.log");
    Json.write(request, job);
    Process python =
        new ProcessBuilder(
                Path.of(System.getProperty("yall.root"), "bench", "python").toString(),
                "src/test/python/reference.py",
                request.toString(),
                answer.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = python.waitFor();
    assertThat(status).as("%s", Files.readString(log)).isZero();
    return Json.read(answer, Reference.class);
  }

  private static double gap(List<Logits> ours, List<float[]> theirs) {
    assertThat(theirs).hasSameSizeAs(ours);
    return IntStream.range(0, ours.size())
        .mapToDouble(
            i ->
                Math.max(
                    Math.abs(ours.get(i).singular() - theirs.get(i)[0]),
                    Math.abs(ours.get(i).plural() - theirs.get(i)[1])))
        .max()
        .orElseThrow();
  }
}
