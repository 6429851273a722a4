package yall.corpus;

/** What a model made of an example: {@code plural} is the probability of that class. */
public record Prediction(Example example, float plural) {

  public Plurality predicted() {
    return Plurality.likelier(plural);
  }

  public boolean correct() {
    return predicted() == example.label();
  }
}
