package yall.corpus;

import java.util.Locale;

/** Whether a "you" addresses one person or several. */
public enum Plurality {
  SINGULAR,
  PLURAL;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** The class to predict, given the probability of plural. */
  public static Plurality likelier(float plural) {
    return plural > 0.5f ? PLURAL : SINGULAR;
  }

  /** The number of the class in a model. */
  public int index() {
    return this == PLURAL ? 1 : 0;
  }

  /** The name in tables and model folders. */
  public String label() {
    return label;
  }
}
