package yall.report.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.Passage;
import yall.corpus.Words;

/**
 * Logistic regression on the tokens and pairs of tokens that a text holds, weighed by their rarity.
 * A token is a word, a mark of punctuation or the target.
 */
final class Ngrams {
  /** N-grams are hashed, so that memory does not grow with the vocabulary. */
  private static final int BITS = 22;

  /** The inverse of the L2 penalty. It and the tokens were chosen on the dev sets of quick. */
  private static final double C = 3;

  private static final int EPOCHS = 20;

  /**
   * The safe step of dual coordinate ascent, 1 / (1 + C |x|² / 4), for a vector of length 1 and the
   * intercept's 1.
   */
  private static final double STEP = 1 / (1 + C / 2);

  /** Every other token is in lower case. */
  private static final String TARGET = "YOU";

  private final float[] rarity = new float[1 << BITS];
  private final float[] weights = new float[1 << BITS];
  private double intercept;

  Ngrams(List<Example> train) {
    List<int[]> texts = train.stream().map(Ngrams::ngrams).toList();
    weighByRarity(texts);
    List<Vector> vectors = texts.stream().map(Vector::new).toList();

    // At the optimum the weights are C times the sum of the vectors, each times its error.
    double[] errors = new double[train.size()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, train.size()).boxed().toList());
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(order, random);
      for (int i : order) {
        double plural = 1 / (1 + StrictMath.exp(-vectors.get(i).logOdds()));
        double change = STEP * (train.get(i).label().index() - plural - errors[i]);
        errors[i] += change;
        vectors.get(i).addToWeights(C * change);
      }
    }
  }

  /** Positive for plural. */
  double logOdds(Example example) {
    return new Vector(ngrams(example)).logOdds();
  }

  /** The smoothed inverse document frequency. An n-gram that training never saw keeps its 0. */
  private void weighByRarity(List<int[]> texts) {
    texts.stream().flatMapToInt(Arrays::stream).forEach(ngram -> rarity[ngram]++);
    for (int ngram = 0; ngram < rarity.length; ngram++) {
      if (rarity[ngram] > 0) {
        rarity[ngram] = (float) (1 + StrictMath.log((1.0 + texts.size()) / (1 + rarity[ngram])));
      }
    }
  }

  /** Each once, however often it occurs. */
  private static int[] ngrams(Example example) {
    Passage passage = Passage.of(example);
    List<String> tokens = tokens(passage.text().substring(0, passage.start()));
    tokens.add(TARGET);
    tokens.addAll(tokens(passage.text().substring(passage.end())));

    IntStream.Builder ngrams = IntStream.builder();
    long previous = 0;
    for (String token : tokens) {
      long own = Integer.toUnsignedLong(token.hashCode());
      // The first token's pair is the token itself.
      ngrams.add(bucket(own)).add(bucket(previous << Integer.SIZE | own));
      previous = own;
    }
    return ngrams.build().sorted().distinct().toArray();
  }

  private static List<String> tokens(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    List<String> tokens = new ArrayList<>();
    for (int at = 0; at < lower.length(); ) {
      int end = Math.max(Words.end(lower, at), lower.offsetByCodePoints(at, 1));
      if (!Character.isWhitespace(lower.charAt(at))) {
        tokens.add(lower.substring(at, end));
      }
      at = end;
    }
    return tokens;
  }

  /** Fibonacci hashing. */
  private static int bucket(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
  }

  /** The rarities of a text's n-grams, scaled to length 1. */
  private final class Vector {
    private final int[] ngrams;
    private final double scale;

    Vector(int[] ngrams) {
      this.ngrams = ngrams;
      double squares = 0;
      for (int ngram : ngrams) {
        squares += rarity[ngram] * rarity[ngram];
      }
      // Every text holds the target, so there is no length of 0.
      scale = 1 / Math.sqrt(squares);
    }

    double logOdds() {
      double sum = 0;
      for (int ngram : ngrams) {
        sum += weights[ngram] * rarity[ngram];
      }
      return intercept + scale * sum;
    }

    void addToWeights(double times) {
      for (int ngram : ngrams) {
        weights[ngram] += (float) (times * scale * rarity[ngram]);
      }
      intercept += times;
    }
  }
}
