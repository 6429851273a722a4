package yall.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.download.Hub;
import yall.model.Checkpoint;
import yall.model.Compute;
import yall.model.Device;
import yall.model.Learner;
import yall.model.Pooling;
import yall.model.Precision;
import yall.step.Progress;
import yall.step.UsageException;

/** On a pretrained encoder with an untrained head, whose answers depend on every token. */
class YouClassifierTest {
  private static final String MINILM =
      "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
  private static final int WINDOW = 16;

  @TempDir static Path folder;
  private static Path pretrained;
  private static YouClassifier model;

  @BeforeAll
  static void load() throws IOException {
    pretrained = Hub.fromEnvironment().snapshot(MINILM, Progress.SILENT);
    model = untrained(Pooling.TARGET);
  }

  @AfterAll
  static void close() {
    model.close();
  }

  @Test
  void offsetsAreCodePoints() {
    assertThat(model.classify("🎉 café You, e\u0301 👩‍👩‍👧 you’re YOU"))
        .extracting(You::start, You::end)
        .containsExactly(tuple(7, 10), tuple(21, 24), tuple(28, 31));
  }

  @Test
  void halfAnEmojiShiftsNothing() {
    assertThat(model.classify("🎉🎉\ud83c see you then"))
        .isEqualTo(model.classify("🎉🎉\uFFFD see you then"));
  }

  @Test
  void textsWithoutTheWordKeepTheirPlace() {
    assertThat(model.classify(List.of("", "you", "your youth, y'all, @you", "you and you")))
        .map(List::size)
        .containsExactly(0, 1, 0, 2);
  }

  @Test
  void aPluralFormSettlesItsYouButALookalikeDoesNot() {
    List<You> yous = model.classify("All of you, you guys: I miss you all day");
    assertThat(yous.subList(0, 2))
        .containsExactly(new You(7, 10, 1, "all of you"), new You(12, 15, 1, "you guys"));
    assertThat(yous.get(2).form()).isNull();
    assertThat(yous.get(2).plural()).isStrictlyBetween(0f, 1f);
  }

  @Test
  void everyYouOfALongTextIsJudgedByTheWordsAroundIt() {
    String first = "one two three four five six seven and you sing a b c d e f g ";
    String second = "red green blue black white grey pink or you dance h i j k l m n ";
    float[] alone = {model.classify(first).get(0).plural(), model.classify(second).get(0).plural()};
    assertThat(alone[0]).isNotCloseTo(alone[1], within(1e-3f));

    List<You> yous = model.classify((first + second).repeat(100));
    assertThat(yous).hasSize(200);
    for (int i = 0; i < yous.size(); i++) {
      assertThat(yous.get(i).plural()).isCloseTo(alone[i % 2], within(1e-5f));
    }
  }

  @Test
  void aClsModelAdmitsThatItCannotTellThemApart() throws IOException {
    String text = "you told me that you left";
    try (YouClassifier cls = untrained(Pooling.CLS)) {
      assertThat(cls.tellsApart()).isFalse();
      assertThat(gap(cls.classify(text))).isLessThan(1e-6f);
    }
    assertThat(model.tellsApart()).isTrue();
    assertThat(gap(model.classify(text))).isGreaterThan(1e-4f);
  }

  @Test
  void anyThreadGetsTheSameAnswer() throws Exception {
    Callable<List<You>> ask = () -> model.classify("can you hear me");
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (Future<List<You>> answer : threads.invokeAll(Collections.nCopies(16, ask))) {
      assertThat(answer.get()).isEqualTo(ask.call());
    }
    threads.shutdown();
  }

  @Test
  void aClosedModelThrowsInsteadOfReachingFreedMemory() throws IOException {
    YouClassifier closed = YouClassifier.load(folder.resolve(Pooling.TARGET.toString()));
    closed.close();
    closed.close();
    assertThatThrownBy(() -> closed.classify("you")).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aModelThatWasNotFineTunedIsRefused() {
    assertThatThrownBy(() -> YouClassifier.load(pretrained)).isInstanceOf(UsageException.class);
  }

  private static float gap(List<You> two) {
    return Math.abs(two.get(0).plural() - two.get(1).plural());
  }

  private static YouClassifier untrained(Pooling pooling) throws IOException {
    Path saved = folder.resolve(pooling.toString());
    try (Learner learner =
        new Learner(
            new Checkpoint(pretrained),
            new Learner.Settings(pooling, 5, 0, 0, 1, 1),
            List.of(),
            Compute.of(Device.CPU, Precision.FP32))) {
      learner.save(saved, WINDOW, 1);
    }
    return YouClassifier.load(saved);
  }
}
