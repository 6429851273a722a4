package yall.model;

import ai.djl.ndarray.NDArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import yall.model.Batch.Block;

/** The way from packed rows to the padded blocks that attention works on, and back. */
final class Padding {
  private final List<Block> blocks;
  private final int heads;
  private final Operators operators;
  private final long[] blockRows;
  private final NDArray packedRowOfPadded;
  private final NDArray paddedRowOfPacked;

  /** Lays out {@code lengths[i]} consecutive rows for each text {@code i}. */
  Padding(List<Block> blocks, int[] lengths, int heads, Operators operators) {
    this.blocks = blocks;
    this.heads = heads;
    this.operators = operators;
    blockRows =
        blocks.stream().mapToLong(block -> (long) block.texts().size() * block.length()).toArray();
    int[] ends = lengths.clone();
    Arrays.parallelPrefix(ends, Integer::sum);

    // Padding repeats row 0. No query attends to it, and its own results are never read.
    long[] packed = new long[(int) Arrays.stream(blockRows).sum()];
    long[] padded = new long[ends[ends.length - 1]];
    int start = 0;
    for (Block block : blocks) {
      for (int text : block.texts()) {
        for (int row = ends[text] - lengths[text], place = start;
            row < ends[text];
            row++, place++) {
          packed[place] = row;
          padded[row] = place;
        }
        start += block.length();
      }
    }
    packedRowOfPadded = operators.upload(packed);
    paddedRowOfPacked = operators.upload(padded);
  }

  /** From [rows, width] to one [texts × heads, length, width / heads] for each block. */
  List<NDArray> pad(NDArray packed) {
    long headWidth = packed.getShape().get(1) / heads;
    List<NDArray> parts = operators.split(operators.rows(packed, packedRowOfPadded), blockRows);
    List<NDArray> padded = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      int length = blocks.get(i).length();
      padded.add(
          parts
              .get(i)
              .reshape(-1, length, heads, headWidth)
              .swapAxes(1, 2)
              .reshape(-1, length, headWidth));
    }
    return padded;
  }

  /** The inverse of {@link #pad}. */
  NDArray pack(List<NDArray> padded) {
    List<NDArray> parts = new ArrayList<>();
    for (NDArray block : padded) {
      long headWidth = block.getShape().get(2);
      parts.add(
          block
              .reshape(-1, heads, block.getShape().get(1), headWidth)
              .swapAxes(1, 2)
              .reshape(-1, heads * headWidth));
    }
    return operators.rows(operators.join(parts), paddedRowOfPacked);
  }
}
