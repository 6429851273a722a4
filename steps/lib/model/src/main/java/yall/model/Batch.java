package yall.model;

import ai.djl.ndarray.NDArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Texts packed end to end: one row for each token, and none for padding.
 *
 * <p>Only attention needs rectangles. For it the texts are grouped into blocks of similar length,
 * so that a batch drawn at random costs hardly more than one that was sorted by length.
 */
final class Batch {
  /** A text shorter than this share of its block's longest starts a new block. */
  private static final double LEAST_FILL = 0.6;

  /** libtorch compiles a kernel for each new shape, so a block's length is rounded up to this. */
  private static final int LENGTH_STEP = 8;

  /** Targets that follow each other in one text share its tokens, so it is here once. */
  final List<Tokens> texts = new ArrayList<>();

  final NDArray ids;
  final NDArray positions;
  final NDArray types;

  /** The row of each classified token. */
  final NDArray pooledRows;

  /** All the tokens, and only the classified ones, as attention lays them out. */
  final Padding allTokens;

  final Padding pooledTokens;

  /** For each block, what is added to the attention scores: minus infinity at the padding. */
  final List<NDArray> masks = new ArrayList<>();

  Batch(List<Tokens> targets, Pooling pooling, Config config, Type type, Operators operators) {
    int[] targetsInText = new int[targets.size()];
    long[] pooled = new long[targets.size()];
    long firstRow = 0;
    for (int i = 0; i < targets.size(); i++) {
      Tokens target = targets.get(i);
      if (i == 0 || !Arrays.equals(target.ids, targets.get(i - 1).ids)) {
        firstRow += i == 0 ? 0 : targets.get(i - 1).length();
        texts.add(target);
      }
      targetsInText[texts.size() - 1]++;
      pooled[i] = firstRow + (pooling == Pooling.CLS ? 0 : target.target);
    }
    pooledRows = operators.upload(pooled);

    int[] lengths = texts.stream().mapToInt(Tokens::length).toArray();
    ids =
        operators.upload(
            texts.stream().flatMapToInt(text -> Arrays.stream(text.ids)).asLongStream().toArray());
    positions =
        operators.upload(
            Arrays.stream(lengths)
                .flatMap(
                    length ->
                        IntStream.range(config.firstPosition(), config.firstPosition() + length))
                .asLongStream()
                .toArray());
    types = operators.upload(new long[1]);

    List<Block> blocks = blocks(lengths);
    allTokens = new Padding(blocks, lengths, config.heads(), operators);
    int[] counts = Arrays.copyOf(targetsInText, texts.size());
    List<Block> narrow = blocks.stream().map(block -> block.fitting(counts)).toList();
    pooledTokens = new Padding(narrow, counts, config.heads(), operators);
    for (Block block : blocks) {
      masks.add(
          operators
              .upload(mask(block, lengths, config.heads()), type)
              .reshape(-1, 1, block.length()));
    }
  }

  /** Texts, by their place in the batch, that attention pads to one length. */
  record Block(List<Integer> texts, int length) {
    /** The same texts, if each had this many rows. */
    Block fitting(int[] rows) {
      return new Block(texts, texts.stream().mapToInt(text -> rows[text]).max().orElseThrow());
    }
  }

  private static List<Block> blocks(int[] lengths) {
    List<Integer> longestFirst =
        IntStream.range(0, lengths.length)
            .boxed()
            .sorted((a, b) -> lengths[b] - lengths[a])
            .toList();
    List<Block> blocks = new ArrayList<>();
    for (int text : longestFirst) {
      int length = (lengths[text] + LENGTH_STEP - 1) / LENGTH_STEP * LENGTH_STEP;
      if (blocks.isEmpty() || length < LEAST_FILL * blocks.get(blocks.size() - 1).length()) {
        blocks.add(new Block(new ArrayList<>(), length));
      }
      blocks.get(blocks.size() - 1).texts().add(text);
    }
    return blocks;
  }

  private static float[] mask(Block block, int[] lengths, int heads) {
    float[] mask = new float[block.texts().size() * heads * block.length()];
    int start = 0;
    for (int text : block.texts()) {
      for (int head = 0; head < heads; head++, start += block.length()) {
        Arrays.fill(mask, start + lengths[text], start + block.length(), Float.NEGATIVE_INFINITY);
      }
    }
    return mask;
  }
}
