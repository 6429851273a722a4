package yall.split;

import java.util.ArrayList;
import java.util.List;
import yall.corpus.Plurality;

/** Rows of the input that go into the same split, and how many of each class they hold. */
final class Group {
  private final List<Integer> rows = new ArrayList<>(1);
  private int plurals;

  void add(int row, Plurality label) {
    rows.add(row);
    plurals += label == Plurality.PLURAL ? 1 : 0;
  }

  void addAll(Group other) {
    rows.addAll(other.rows);
    plurals += other.plurals;
  }

  List<Integer> rows() {
    return rows;
  }

  int count(Plurality label) {
    return label == Plurality.PLURAL ? plurals : rows.size() - plurals;
  }

  /** How many rows the rarer class has. */
  int minority() {
    return Math.min(count(Plurality.SINGULAR), count(Plurality.PLURAL));
  }
}
