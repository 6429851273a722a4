package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static yall.corpus.Plurality.PLURAL;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.step.InputException;

class TokenizerTest {
  private static final List<String> WORDS =
      List.of(
          "well", "naïve", "🎉", "👩‍👩‍👧", "e\u0301", "東京", "\t", "\0", "antidisestablishment");

  @ParameterizedTest
  @ValueSource(strings = {Fixtures.MINILM, Fixtures.ROBERTA})
  void theTargetIsYouWhateverSurroundsItAndHoweverItIsCut(String model) throws IOException {
    Random random = new Random(1);
    try (Tokenizer tokenizer =
        new Checkpoint(Fixtures.folder(model)).tokenizer(16, Pooling.TARGET)) {
      Tokens plain = encode(tokenizer, "see you");
      for (int i = 0; i < 300; i++) {
        Tokens tokens = encode(tokenizer, words(random) + " you " + words(random));
        assertThat(tokens.ids[tokens.target]).isEqualTo(plain.ids[plain.target]);
        assertThat(tokens.ids)
            .hasSizeLessThanOrEqualTo(16)
            .startsWith(plain.ids[0])
            .endsWith(plain.ids[3]);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({Fixtures.MINILM + ", [MASK]", Fixtures.ROBERTA + ", <mask>"})
  void aClozeIsTheTextWithAMaskAfterTheWholeTarget(String model, String mask) throws IOException {
    Random random = new Random(1);
    Checkpoint checkpoint = new Checkpoint(Fixtures.folder(model));
    try (Tokenizer cloze = checkpoint.tokenizer(16, Pooling.CLOZE);
        Tokenizer plain = checkpoint.tokenizer(16, Pooling.TARGET)) {
      for (int i = 0; i < 300; i++) {
        // RoBERTa has several tokens for "yOU".
        String upToTarget = words(random) + (random.nextBoolean() ? " you" : " yOU");
        String rest = " " + words(random);
        assertThat(encode(cloze, upToTarget + rest))
            .usingRecursiveComparison()
            .isEqualTo(encode(plain, upToTarget + mask + rest));
      }
    }
  }

  @Test
  void aLongTextKeepsAsMuchOnEachSideAsFits() throws IOException {
    try (Tokenizer tokenizer =
        new Checkpoint(Fixtures.folder(Fixtures.MINILM)).tokenizer(9, Pooling.TARGET)) {
      String filler = " far".repeat(2000) + " ";
      assertThat(encode(tokenizer, filler + "a b c you d e f" + filler).ids)
          .isEqualTo(encode(tokenizer, "a b c you d e f").ids);
      assertThat(encode(tokenizer, "you a b c d e f" + filler).ids)
          .isEqualTo(encode(tokenizer, "you a b c d e f").ids);
      assertThat(encode(tokenizer, filler + "a b c d e f you").ids)
          .isEqualTo(encode(tokenizer, "a b c d e f you").ids);
    }
  }

  @Test
  void eachTargetOfOneTextGetsItsOwnWindow() throws IOException {
    try (Tokenizer tokenizer =
        new Checkpoint(Fixtures.folder(Fixtures.MINILM)).tokenizer(5, Pooling.TARGET)) {
      List<Tokenizer.Span> targets = List.of(new Tokenizer.Span(4, 7), new Tokenizer.Span(14, 17));
      assertThat(tokenizer.encode("🎉 a you b c d you e f", targets, "test"))
          .map(tokens -> tokens.ids)
          .containsExactly(encode(tokenizer, "a you b").ids, encode(tokenizer, "d you e").ids);
    }
  }

  @Test
  void aTargetThatIsNoTokenIsRefusedByItsSource() throws IOException {
    Example blank =
        new Example("1", "test", "a     b", 2, 5, PLURAL, "you", null, null, "posts.txt:7");
    try (Tokenizer tokenizer =
        new Checkpoint(Fixtures.folder(Fixtures.MINILM)).tokenizer(16, Pooling.TARGET)) {
      assertThatThrownBy(() -> tokenizer.encode(List.of(blank)))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("posts.txt:7");
    }
  }

  private static Tokens encode(Tokenizer tokenizer, String text) {
    return tokenizer.encode(List.of(Fixtures.example(text, PLURAL))).get(0);
  }

  private static String words(Random random) {
    return String.join(
        " ", random.ints(random.nextInt(30), 0, WORDS.size()).mapToObj(WORDS::get).toList());
  }
}
