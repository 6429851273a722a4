package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What the frozen layers made of some texts, kept on the device so that it is computed once. */
final class FrozenWork {
  /** RoBERTa-large's vectors, in fp32, of a million tokens. */
  private static final long MAX_BYTES = 4L << 30;

  private final Operators operators;
  private final Map<IntBuffer, NDArray> vectorsOfText = new HashMap<>();
  private long tokensLeft;

  FrozenWork(Config config, Type type, Operators operators) {
    this.operators = operators;
    tokensLeft = MAX_BYTES / ((long) config.width() * (type == Type.FLOAT ? 4 : 2));
  }

  /** Sets room aside for this many tokens, unless they do not all fit. */
  boolean reserve(long tokens) {
    if (tokens > tokensLeft) {
      return false;
    }
    tokensLeft -= tokens;
    return true;
  }

  /** Each text's share of a batch's vectors, which outlives the caller's scope. */
  Map<IntBuffer, NDArray> divide(Batch batch, NDArray vectors) {
    List<NDArray> parts =
        operators.split(vectors, batch.texts.stream().mapToLong(Tokens::length).toArray());
    parts.forEach(NDScope::unregister);
    Map<IntBuffer, NDArray> shares = new HashMap<>();
    for (int i = 0; i < parts.size(); i++) {
      shares.put(IntBuffer.wrap(batch.texts.get(i).ids), parts.get(i));
    }
    return shares;
  }

  /** A text can come in two batches, which round differently, so call this in a fixed order. */
  void keep(Map<IntBuffer, NDArray> shares) {
    vectorsOfText.putAll(shares);
  }

  /** The vectors of the batch's tokens, if all its texts were kept. */
  Optional<NDArray> find(Batch batch) {
    List<NDArray> shares =
        batch.texts.stream()
            .map(text -> vectorsOfText.get(IntBuffer.wrap(text.ids)))
            .filter(Objects::nonNull)
            .toList();
    return shares.size() == batch.texts.size()
        ? Optional.of(operators.join(shares))
        : Optional.empty();
  }
}
