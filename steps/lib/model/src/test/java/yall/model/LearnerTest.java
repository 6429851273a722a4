package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static yall.model.Fixtures.EXAMPLES;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Plurality;
import yall.step.UsageException;

class LearnerTest {
  private static Checkpoint pretrained;
  private static List<Tokens> texts;

  @TempDir Path folder;

  @BeforeAll
  static void load() throws IOException {
    pretrained = new Checkpoint(Fixtures.folder(Fixtures.MINILM));
    texts = Fixtures.tokens(pretrained, EXAMPLES);
  }

  @Test
  void theSameSeedGivesTheSameBytesAndAnotherDoesNot() throws IOException {
    Path first = train("first", 0, 1).resolve(Checkpoint.WEIGHTS);
    assertThat(Files.mismatch(first, train("again", 0, 1).resolve(Checkpoint.WEIGHTS)))
        .isEqualTo(-1);
    assertThat(Files.mismatch(first, train("other", 0, 2).resolve(Checkpoint.WEIGHTS)))
        .isNotEqualTo(-1);
  }

  @ParameterizedTest
  @EnumSource(Pooling.class)
  void aSavedModelScoresAsItDidInTrainingOverItsTemperature(Pooling pooling) throws IOException {
    List<Logits> before;
    try (Learner learner = learner(pooling, 2, 1, Precision.AUTO)) {
      learner.step(1, texts, Fixtures.labels(EXAMPLES), 1e-4);
      learner.save(folder, 64, 4);
      before = learner.classifier().classify(texts, done -> {});
    }
    Checkpoint saved = new Checkpoint(folder);
    try (Classifier classifier =
        Classifier.load(saved, Compute.of(Fixtures.DEVICE, Precision.AUTO))) {
      // Dividing by a power of two is exact.
      assertThat(classifier.classify(texts, done -> {}))
          .map(logits -> new Logits(4 * logits.singular(), 4 * logits.plural()))
          .isEqualTo(before);
    }
    try (Tokenizer tokenizer = saved.tokenizer()) {
      assertThat(tokenizer.maxLength()).isEqualTo(64);
    }
  }

  @Test
  void frozenWeightsAreSavedUntouchedAndTheOthersChange() throws IOException {
    Checkpoint saved = new Checkpoint(train("frozen", 2, 1));
    try (Operators operators = new Operators(Compute.of(Device.CPU, Precision.FP32))) {
      Shape shape = new Shape(384, 384);
      List<Boolean> same =
          IntStream.range(0, 6)
              .mapToObj(layer -> "bert.encoder.layer." + layer + ".attention.self.key.weight")
              .map(
                  name ->
                      saved
                          .read(name, shape, operators)
                          .contentEquals(pretrained.read(name, shape, operators)))
              .toList();
      assertThat(same).containsExactly(true, true, false, false, false, false);
    }
  }

  @Test
  void theEmbeddingOfAWordThatTheCorpusLacksOnlyDecays() throws IOException {
    try (Learner learner = learner(Pooling.TARGET, 0, 1, Precision.FP32)) {
      for (int step = 1; step <= 3; step++) {
        learner.step(step, texts, Fixtures.labels(EXAMPLES), 0.1);
      }
      learner.save(folder, 128, 1);
    }
    int unused = 20_000;
    int used = texts.get(0).ids[1];
    float decay = (float) Math.pow(1 - 0.1 * 0.01, 3);
    try (Operators operators = new Operators(Compute.of(Device.CPU, Precision.FP32))) {
      String name = "bert.embeddings.word_embeddings.weight";
      Shape shape = new Shape(30_522, 384);
      NDArray decayed = pretrained.read(name, shape, operators).mul(decay);
      NDArray gap = new Checkpoint(folder).read(name, shape, operators).sub(decayed).abs();
      assertThat(gap.get(unused).max().getFloat()).isLessThan(1e-7f);
      assertThat(gap.get(used).max().getFloat()).isGreaterThan(0.01f);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void doingTheFrozenLayersWorkOnceChangesNothing(double dropout) throws IOException {
    Learner.Settings settings = new Learner.Settings(Pooling.TARGET, 4, dropout, 0.01, 1, 1);
    Compute compute = Compute.of(Fixtures.DEVICE, Precision.FP32);
    // One text comes twice, as two targets of one post do.
    List<Tokens> batch = List.of(texts.get(1), texts.get(4), texts.get(1), texts.get(0));
    List<Plurality> labels = Fixtures.labels(EXAMPLES).subList(0, 4);
    try (Learner once = new Learner(pretrained, settings, texts, compute);
        Learner always = new Learner(pretrained, settings, texts, compute)) {
      List<Long> read = new ArrayList<>();
      once.expectAgain(List.of(texts), read::add);
      assertThat(read).last().isEqualTo(Tokens.count(texts));
      for (int step = 1; step <= 5; step++) {
        assertThat(once.step(step, batch, labels, 1e-4).loss())
            .isCloseTo(always.step(step, batch, labels, 1e-4).loss(), within(1e-5f));
      }
      assertThat(once.classifier().classify(texts, done -> {}).get(2).plural())
          .isCloseTo(
              always.classifier().classify(texts, done -> {}).get(2).plural(), within(1e-4f));
    }
  }

  @Test
  void manyBatchesSideBySideScoreAsEachTextDoesAlone() throws IOException {
    List<Tokens> many =
        IntStream.range(0, 400)
            .mapToObj(i -> new Tokens(texts.get(i % 8).ids, texts.get(i % 8).target))
            .toList();
    try (Learner learner = learner(Pooling.TARGET, 0, 1, Precision.FP32)) {
      List<Logits> few = learner.classifier().classify(texts, done -> {});
      List<Logits> scored = learner.classifier().classify(many, done -> {});
      for (int i = 0; i < many.size(); i++) {
        assertThat(scored.get(i).plural()).isCloseTo(few.get(i % 8).plural(), within(1e-5f));
      }
      assertThat(learner.classifier().classify(many, done -> {})).isEqualTo(scored);
    }
  }

  @Test
  void aTextScoresTheSameAloneAndInABatch() throws IOException {
    try (Learner learner = learner(Pooling.TARGET, 0, 1, Precision.FP32)) {
      List<Logits> together = learner.classifier().classify(texts, done -> {});
      for (int i = 0; i < texts.size(); i++) {
        Logits alone = learner.classifier().classify(List.of(texts.get(i)), done -> {}).get(0);
        assertThat(alone.plural()).isCloseTo(together.get(i).plural(), within(1e-5f));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Pooling.class)
  void targetsThatShareATextScoreAsEachDoesAlone(Pooling pooling) throws IOException {
    List<Tokens> targets = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      for (int token = 0; token <= i % 4; token++) {
        targets.add(new Tokens(texts.get(i).ids, token));
      }
    }
    try (Learner learner = learner(pooling, 0, 1, Precision.FP32)) {
      List<Logits> together = learner.classifier().classify(targets, done -> {});
      for (int i = 0; i < targets.size(); i++) {
        Logits alone = learner.classifier().classify(List.of(targets.get(i)), done -> {}).get(0);
        assertThat(alone.plural()).isCloseTo(together.get(i).plural(), within(1e-5f));
      }
    }
  }

  @Test
  void bf16LearnsAsFp32Does() throws IOException {
    // A CPU without bf16 emulates it.
    assumeTrue(Fixtures.DEVICE == Device.CPU || Hardware.hasBf16(Fixtures.DEVICE));
    try (Learner half = learner(Pooling.TARGET, 0, 1, Precision.BF16);
        Learner full = learner(Pooling.TARGET, 0, 1, Precision.FP32)) {
      float loss = Float.NaN;
      for (int step = 1; step <= 10; step++) {
        loss = full.step(step, texts, Fixtures.labels(EXAMPLES), 1e-4).loss();
        assertThat(half.step(step, texts, Fixtures.labels(EXAMPLES), 1e-4).loss())
            .isCloseTo(loss, within(0.02f));
      }
      assertThat(loss).isLessThan(0.55f);
    }
  }

  @Test
  void freezingMoreLayersThanThereAreIsRefused() {
    assertThatThrownBy(() -> learner(Pooling.TARGET, 7, 1, Precision.AUTO))
        .isInstanceOf(UsageException.class)
        .hasMessage("freeze is 7, but the model has only 6 layers.");
  }

  private Path train(String name, int freeze, long seed) throws IOException {
    try (Learner learner = learner(Pooling.TARGET, freeze, seed, Precision.AUTO)) {
      for (int step = 1; step <= 3; step++) {
        learner.step(step, texts, Fixtures.labels(EXAMPLES), 1e-4);
      }
      learner.save(folder.resolve(name), 128, 1);
    }
    return folder.resolve(name);
  }

  private static Learner learner(Pooling pooling, int freeze, long seed, Precision precision)
      throws IOException {
    return new Learner(
        pretrained,
        new Learner.Settings(pooling, freeze, 0.1, 0.01, 1, seed),
        texts,
        Compute.of(Fixtures.DEVICE, precision));
  }
}
