package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.model.Fixtures.EXAMPLES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import yall.step.Memo;

class SharedWorkTest {
  @TempDir Path folder;
  private final CountingMemo memo = new CountingMemo();
  private Precision precision = Precision.FP32;
  private Checkpoint pretrained;
  private List<Tokens> texts;
  private int models;

  @BeforeEach
  void load() throws IOException {
    pretrained = new Checkpoint(Fixtures.folder(Fixtures.MINILM)).cutTo(4);
    texts = Fixtures.tokens(pretrained, EXAMPLES);
  }

  @ParameterizedTest
  @EnumSource(names = {"FP32", "BF16"})
  void aModelHasTheSameBytesWhetherItFindsTheWorkOrDoesIt(Precision precision) throws IOException {
    this.precision = precision;
    Path alone = train(pretrained, 2, 1, null, List.of(texts));
    train(pretrained, 2, 2, memo, List.of(texts));
    assertThat(memo.hits).hasValue(0);

    Path helped = train(pretrained, 2, 1, memo, List.of(texts));

    assertThat(memo.hits).hasValue(1);
    assertThat(helped.resolve(Checkpoint.WEIGHTS))
        .hasSameBinaryContentAs(alone.resolve(Checkpoint.WEIGHTS));
  }

  @Test
  void aTablesWorkServesAnyTrainingSetThatHasIt() throws IOException {
    train(pretrained, 2, 1, memo, List.of(texts.subList(0, 3)));
    train(pretrained, 2, 1, memo, List.of(texts.subList(3, 8), texts.subList(0, 3)));
    assertThat(memo.hits).hasValue(1);
    assertThat(memo.values).hasSize(2);
  }

  @Test
  void otherLowerLayersOrAnotherPrecisionShareNothing() throws IOException {
    Checkpoint changed = new Checkpoint(train(pretrained, 1, 1, null, List.of(texts)));
    train(pretrained, 2, 1, memo, List.of(texts));
    train(pretrained, 3, 1, memo, List.of(texts));
    train(changed, 2, 1, memo, List.of(texts));
    precision = Precision.BF16;
    train(pretrained, 2, 1, memo, List.of(texts));
    assertThat(memo.hits).hasValue(0);
    assertThat(memo.values).hasSize(4);
  }

  @Test
  void savedModelsShareTheLayersThatTheirTrainingFroze() throws IOException {
    Path second = train(pretrained, 2, 2, null, List.of(texts));
    List<Logits> ofFirst = score(train(pretrained, 2, 1, null, List.of(texts)), memo);

    assertThat(score(second, memo)).isEqualTo(score(second, null)).isNotEqualTo(ofFirst);
    assertThat(memo.hits).hasValue(1);
  }

  @Test
  void aModelWithoutFrozenLayersKeepsNothing() throws IOException {
    score(train(pretrained, 0, 1, memo, List.of(texts)), memo);
    assertThat(memo.values).isEmpty();
  }

  private Path train(
      Checkpoint start, int freeze, long seed, @Nullable Memo shared, List<List<Tokens>> tables)
      throws IOException {
    Path model = folder.resolve("model-" + models++);
    Learner.Settings settings = new Learner.Settings(Pooling.TARGET, freeze, 0, 0, 1, seed);
    try (Learner learner = new Learner(start, settings, texts, Compute.of(Device.CPU, precision))) {
      Optional.ofNullable(shared).ifPresent(learner.classifier()::shareWorkThrough);
      learner.expectAgain(tables, done -> {});
      learner.step(1, texts, Fixtures.labels(EXAMPLES), 1e-3);
      learner.save(model, 128, 1);
    }
    return model;
  }

  private List<Logits> score(Path model, @Nullable Memo shared) throws IOException {
    try (Classifier classifier =
        Classifier.load(new Checkpoint(model), Compute.of(Device.CPU, precision))) {
      Optional.ofNullable(shared).ifPresent(classifier::shareWorkThrough);
      return classifier.classify(texts, done -> {});
    }
  }

  private static final class CountingMemo implements Memo {
    final Map<String, byte[]> values = new ConcurrentHashMap<>();
    final AtomicInteger hits = new AtomicInteger();

    @Override
    public Optional<byte[]> find(String key) {
      Optional<byte[]> value = Optional.ofNullable(values.get(key));
      value.ifPresent(found -> hits.incrementAndGet());
      return value;
    }

    @Override
    public void keep(String key, byte[] value) {
      values.put(key, value);
    }
  }
}
