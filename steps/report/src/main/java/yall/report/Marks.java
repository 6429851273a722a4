package yall.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.corpus.Prediction;

/** How many examples of each class a classifier got right. A baseline's tie is half right. */
record Marks(double singularsRight, long singulars, double pluralsRight, long plurals) {

  static Marks of(List<Prediction> predictions) {
    return of(predictions, Prediction::example, prediction -> prediction.predicted().index());
  }

  /** A {@code vote} is 1 for plural and 0 for singular. */
  static Marks of(List<Example> examples, ToDoubleFunction<Example> vote) {
    return of(examples, Function.identity(), vote);
  }

  private static <T> Marks of(
      List<T> rows, Function<T, Example> example, ToDoubleFunction<T> vote) {
    double singularsRight = 0;
    double pluralsRight = 0;
    long plurals = 0;
    for (T row : rows) {
      if (example.apply(row).label() == Plurality.PLURAL) {
        plurals++;
        pluralsRight += vote.applyAsDouble(row);
      } else {
        singularsRight += 1 - vote.applyAsDouble(row);
      }
    }
    return new Marks(singularsRight, rows.size() - plurals, pluralsRight, plurals);
  }

  /** Of several models on the same examples. More seeds add no examples, so they narrow nothing. */
  static Marks mean(List<Marks> seeds) {
    return new Marks(
        new Sample(seeds.stream().map(Marks::singularsRight).toList()).mean(),
        seeds.get(0).singulars,
        new Sample(seeds.stream().map(Marks::pluralsRight).toList()).mean(),
        seeds.get(0).plurals);
  }

  long examples() {
    return singulars + plurals;
  }
}
