package yall.model;

import java.util.List;

/** A text as the model reads it, with the place of its target "you". */
public final class Tokens {
  final int[] ids;
  final int target;

  Tokens(int[] ids, int target) {
    this.ids = ids;
    this.target = target;
  }

  public static long count(List<Tokens> texts) {
    return texts.stream().mapToLong(Tokens::length).sum();
  }

  public int length() {
    return ids.length;
  }
}
