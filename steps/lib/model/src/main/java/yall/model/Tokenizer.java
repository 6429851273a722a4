package yall.model;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.huggingface.tokenizers.jni.CharSpan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.step.InputException;

/** Turns examples into tokens with the checkpoint's own tokenizer, and finds each target. */
public final class Tokenizer implements AutoCloseable {
  private final Path file;
  private final HuggingFaceTokenizer tokenizer;
  private final int maxLength;
  private final int vocabulary;
  private final long[] afterTarget;

  /** Each target is followed by the tokens {@code afterTarget}, which are not in the text. */
  Tokenizer(Path file, int maxLength, int vocabulary, long[] afterTarget) throws IOException {
    Torch.stayOffline();
    this.file = file;
    this.maxLength = maxLength;
    this.vocabulary = vocabulary;
    this.afterTarget = afterTarget;
    try {
      tokenizer =
          HuggingFaceTokenizer.newInstance(file, Map.of("truncation", "false", "padding", "false"));
    } catch (RuntimeException e) {
      if (e instanceof ai.djl.engine.EngineException) {
        throw e;
      }
      throw new InputException(file + " is not a tokenizer: " + e.getMessage(), e);
    }
  }

  public int maxLength() {
    return maxLength;
  }

  public List<Tokens> encode(List<Example> examples) {
    return examples.parallelStream().map(this::encode).toList();
  }

  /** A target's place in a text, in code points. */
  public record Span(int start, int end) {}

  /**
   * One window for each target, from one pass over the text.
   *
   * @param targets in the text's order
   * @param source names the text in an error
   */
  public List<Tokens> encode(String text, List<Span> targets, String source) {
    Encoding encoding = tokenizer.encode(text);
    CharSpan[] spans = encoding.getCharTokenSpans();
    List<Tokens> windows = new ArrayList<>();
    // The first and last tokens are markers, such as [CLS] and [SEP], and have no span.
    int token = 1;
    for (Span target : targets) {
      while (token < spans.length - 1 && !overlap(spans[token], target)) {
        token++;
      }
      if (token >= spans.length - 1) {
        throw new InputException(
            "%s: the tokenizer finds no token at the target, %d to %d."
                .formatted(source, target.start(), target.end()));
      }
      int end = token + 1;
      while (end < spans.length - 1 && overlap(spans[end], target)) {
        end++;
      }
      windows.add(cutAround(encoding.getIds(), token, end));
    }
    return windows;
  }

  private Tokens encode(Example example) {
    Span target = new Span(example.start(), example.end());
    return encode(example.text(), List.of(target), example.source()).get(0);
  }

  private static boolean overlap(@Nullable CharSpan token, Span target) {
    return token != null && token.getEnd() > target.start() && token.getStart() < target.end();
  }

  /** Keeps the two markers and, between them, as much on each side of the target as fits. */
  private Tokens cutAround(long[] text, int target, int targetEnd) {
    int length = text.length + afterTarget.length;
    int[] ids = new int[Math.min(length, maxLength)];
    int skipped = Math.max(0, Math.min(target - ids.length / 2, length - ids.length));
    for (int i = 0; i < ids.length; i++) {
      int place = i == 0 ? 0 : i == ids.length - 1 ? length - 1 : i + skipped;
      long id =
          place < targetEnd
              ? text[place]
              : place < targetEnd + afterTarget.length
                  ? afterTarget[place - targetEnd]
                  : text[place - afterTarget.length];
      if (id >= vocabulary) {
        throw new InputException(file + " has more tokens than the model; it belongs to another.");
      }
      ids[i] = (int) id;
    }
    return new Tokens(ids, target - skipped);
  }

  @Override
  public void close() {
    tokenizer.close();
  }
}
