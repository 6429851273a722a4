package yall.corpus;

/** What a model made of an example: {@code plural} is the probability of that class. */
public record Prediction(Example example, float plural) {

  public Plurality predicted() {
    return plural > 0.5f ? Plurality.PLURAL : Plurality.SINGULAR;
  }

  public boolean correct() {
    return predicted() == example.label();
  }
}
