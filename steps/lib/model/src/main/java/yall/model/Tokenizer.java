package yall.model;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.huggingface.tokenizers.jni.CharSpan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import yall.corpus.Example;
import yall.step.InputException;

/** Turns examples into tokens with the checkpoint's own tokenizer, and finds each target. */
public final class Tokenizer implements AutoCloseable {
  private final Path file;
  private final HuggingFaceTokenizer tokenizer;
  private final int maxLength;
  private final int vocabulary;

  Tokenizer(Path file, int maxLength, int vocabulary) throws IOException {
    Torch.stayOffline();
    this.file = file;
    this.maxLength = maxLength;
    this.vocabulary = vocabulary;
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

  private Tokens encode(Example example) {
    Encoding encoding = tokenizer.encode(example.text());
    CharSpan[] spans = encoding.getCharTokenSpans();
    // The first and last tokens are markers, such as [CLS] and [SEP], and have no span.
    for (int token = 1; token < spans.length - 1; token++) {
      CharSpan span = spans[token];
      if (span != null && span.getEnd() > example.start() && span.getStart() < example.end()) {
        return cutAround(encoding.getIds(), token);
      }
    }
    throw new InputException(
        "%s: the tokenizer finds no token at the target, %d to %d."
            .formatted(example.source(), example.start(), example.end()));
  }

  /** Keeps the two markers and, between them, as much on each side of the target as fits. */
  private Tokens cutAround(long[] all, int target) {
    int[] ids = new int[Math.min(all.length, maxLength)];
    int skipped = Math.max(0, Math.min(target - ids.length / 2, all.length - ids.length));
    for (int i = 0; i < ids.length; i++) {
      long id = all[i == 0 ? 0 : i == ids.length - 1 ? all.length - 1 : i + skipped];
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
