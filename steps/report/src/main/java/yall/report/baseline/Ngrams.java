package yall.report.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.Words;

/**
 * Logistic regression on the TF-IDF of a text's words and pairs of words. The L2 penalty has the
 * usual strength, C = 1, and nothing is tuned.
 */
final class Ngrams {
  /** N-grams are hashed, so that memory does not grow with the vocabulary. */
  private static final int BITS = 22;

  private static final int EPOCHS = 12;

  /**
   * The safe step of dual coordinate ascent, 1 / (1 + |x|² / 4), for a vector of length 1 and the
   * intercept's 1.
   */
  private static final double STEP = 2.0 / 3;

  private final float[] rarity = new float[1 << BITS];
  private final float[] weights = new float[1 << BITS];
  private double intercept;

  Ngrams(List<Example> train) {
    List<int[]> texts = train.stream().map(example -> ngrams(example.text())).toList();
    weighByRarity(texts);
    List<Vector> vectors = texts.stream().map(Vector::new).toList();

    // At the optimum the weights are the sum of the vectors, each times its example's error.
    double[] errors = new double[train.size()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, train.size()).boxed().toList());
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(order, random);
      for (int i : order) {
        double plural = 1 / (1 + StrictMath.exp(-vectors.get(i).logOdds()));
        double change = STEP * (train.get(i).label().index() - plural - errors[i]);
        errors[i] += change;
        vectors.get(i).addToWeights(change);
      }
    }
  }

  /** Positive for plural. */
  double logOdds(String text) {
    return new Vector(ngrams(text)).logOdds();
  }

  /** The smoothed inverse document frequency. An n-gram that training never saw keeps its 0. */
  private void weighByRarity(List<int[]> texts) {
    for (int[] text : texts) {
      for (int i = 0; i < text.length; i++) {
        if (i == 0 || text[i] != text[i - 1]) {
          rarity[text[i]]++;
        }
      }
    }
    for (int ngram = 0; ngram < rarity.length; ngram++) {
      if (rarity[ngram] > 0) {
        rarity[ngram] = (float) (1 + StrictMath.log((1.0 + texts.size()) / (1 + rarity[ngram])));
      }
    }
  }

  /** Sorted, with each as often as it occurs. */
  private static int[] ngrams(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    int[] ngrams = new int[lower.length() + 1];
    int count = 0;
    long previous = 0;
    for (int at = Words.next(lower, 0); at < lower.length(); ) {
      int end = Words.end(lower, at);
      long word = Integer.toUnsignedLong(lower.substring(at, end).hashCode());
      if (count > 0) {
        ngrams[count++] = bucket(previous << Integer.SIZE | word);
      }
      ngrams[count++] = bucket(word);
      previous = word;
      at = Words.next(lower, end);
    }
    Arrays.sort(ngrams, 0, count);
    return Arrays.copyOf(ngrams, count);
  }

  /** Fibonacci hashing. */
  private static int bucket(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
  }

  /** A text's TF-IDF, scaled to length 1. */
  private final class Vector {
    private final int[] ngrams;
    private final double scale;

    Vector(int[] ngrams) {
      this.ngrams = ngrams;
      double squares = 0;
      double value = 0;
      for (int i = 0; i < ngrams.length; i++) {
        value += rarity[ngrams[i]];
        if (i + 1 == ngrams.length || ngrams[i + 1] != ngrams[i]) {
          squares += value * value;
          value = 0;
        }
      }
      scale = squares == 0 ? 0 : 1 / Math.sqrt(squares);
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
