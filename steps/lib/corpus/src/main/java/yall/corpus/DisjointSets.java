package yall.corpus;

import java.util.Map;
import java.util.stream.IntStream;

/** Union-find over the rows of a table. A set goes by the name of its first row. */
public final class DisjointSets {
  private final int[] parents;

  public DisjointSets(int rows) {
    parents = IntStream.range(0, rows).toArray();
  }

  public void join(int row, int other) {
    int one = first(row);
    int two = first(other);
    parents[Math.max(one, two)] = Math.min(one, two);
  }

  /** Joins the row to the first that had the same key, which {@code firsts} remembers. */
  public <K> void joinFirst(Map<K, Integer> firsts, K key, int row) {
    Integer first = firsts.putIfAbsent(key, row);
    if (first != null) {
      join(row, first);
    }
  }

  public int first(int row) {
    int at = row;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
