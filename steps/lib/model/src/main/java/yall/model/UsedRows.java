package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The rows of the word embeddings that a corpus uses. Only those are trained, which spares the
 * optimizer most of the largest tensor.
 *
 * <p>All that AdamW would do to the other rows is decay them. One more row, of ones, is never
 * looked up either, and so records by how much.
 */
final class UsedRows {
  private static final long UNUSED = -1;

  final Shape wholeShape;
  private final Operators operators;
  private final long[] used;
  private final long[] places;
  private final NDArray placeOfId;

  UsedRows(BitSet ids, Shape wholeShape, Operators operators) {
    this.wholeShape = wholeShape;
    this.operators = operators;
    used = ids.stream().asLongStream().toArray();
    places = new long[(int) wholeShape.get(0)];
    Arrays.fill(places, UNUSED);
    for (int place = 0; place < used.length; place++) {
      places[(int) used[place]] = place;
    }
    placeOfId = operators.upload(places).reshape(-1, 1);
  }

  NDArray shrink(NDArray whole) {
    NDArray ones = operators.zeros(new Shape(1, wholeShape.get(1))).add(1);
    return operators.join(List.of(operators.rows(whole, operators.upload(used)), ones));
  }

  /** Where these tokens are in the small table. libtorch refuses a token that is not. */
  NDArray places(NDArray ids) {
    return operators.rows(placeOfId, ids).reshape(-1);
  }

  /** The whole table after training, from the small one and the whole one as it was before. */
  NDArray expand(NDArray small, NDArray before) {
    NDArray decay = operators.rows(small, operators.upload(new long[] {used.length}));
    long[] sources =
        LongStream.range(0, places.length)
            .map(id -> places[(int) id] == UNUSED ? id : places.length + places[(int) id])
            .toArray();
    return operators.rows(
        operators.join(List.of(before.mul(decay), small)), operators.upload(sources));
  }
}
