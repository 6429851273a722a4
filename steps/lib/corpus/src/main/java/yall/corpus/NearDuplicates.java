package yall.corpus;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the texts that are copies of each other, in time linear in their number. Two texts are if
 * they have one {@link TextKey}, with or without their links, @names and "RT", or if both are long
 * and they have nearly the same words. A copy of a copy is a copy.
 */
public final class NearDuplicates {
  private static final Pattern ADDRESSING =
      Pattern.compile(
          "(?=[hw@rv])(?:(?:https?://|www\\.)\\S*|@\\w+|^rt\\b|\\b(?:rt|via)(?=\\W{0,3}@))");

  /** In a shorter text, one word more or less makes another sentence. */
  private static final int MIN_WORDS = 8;

  /** The least Jaccard similarity of two copies' sets of words. */
  private static final double MIN_SIMILARITY = 0.75;

  // MinHash: at the least similarity, two texts agree in some band 99.8% of the time.
  private static final int BANDS = 16;
  private static final int HASHES_PER_BAND = 4;

  private NearDuplicates() {}

  /** For each text, the index of the first that it is a copy of, or else its own. */
  public static int[] firstCopies(List<String> texts) {
    List<Print> prints = texts.parallelStream().map(Print::of).toList();
    DisjointSets copies = new DisjointSets(prints.size());
    Map<TextKey, Integer> firsts = new HashMap<>();
    for (int row = 0; row < prints.size(); row++) {
      copies.joinFirst(firsts, prints.get(row).whole(), row);
      copies.joinFirst(firsts, prints.get(row).message(), row);
    }
    for (int band = 0; band < BANDS; band++) {
      Map<Long, Integer> latest = new HashMap<>(2 * prints.size());
      for (int row = 0; row < prints.size(); row++) {
        Vocabulary words = prints.get(row).words();
        if (words.size() >= MIN_WORDS) {
          // One comparison for each row and band, however many texts fall into a bucket.
          Integer other = latest.put(words.bucket(band), row);
          if (other != null && words.resembles(prints.get(other).words())) {
            copies.join(row, other);
          }
        }
      }
    }
    return IntStream.range(0, prints.size()).map(copies::first).toArray();
  }

  /** What is compared of a text. Its message is what it says, without the addressing. */
  private record Print(TextKey whole, TextKey message, Vocabulary words) {
    static Print of(String text) {
      String plain = TextKey.plain(text);
      TextKey whole = TextKey.ofPlain(plain);
      // Most sentences have no addressing, which is far quicker to see than to match.
      if (!StringUtils.containsAny(plain, '@', '/')
          && !plain.contains("www.")
          && !plain.startsWith("rt")) {
        return new Print(whole, whole, new Vocabulary(plain));
      }
      String message = ADDRESSING.matcher(plain).replaceAll(" ");
      return new Print(whole, TextKey.ofPlain(message), new Vocabulary(message));
    }
  }

  /** The hashes of a text's distinct words, sorted. */
  private static final class Vocabulary {
    private final int[] words;
    private int numbers;

    Vocabulary(String text) {
      int[] found = new int[text.length() / 2 + 1];
      int count = 0;
      for (int start = Words.next(text, 0); start < text.length(); ) {
        int end = Words.end(text, start);
        int hash = MurmurHash3.hash32((long) text.substring(start, end).hashCode());
        found[count++] = hash;
        numbers += Character.isDigit(text.charAt(end - 1)) ? hash : 0;
        start = Words.next(text, end);
      }
      Arrays.sort(found, 0, count);
      int distinct = 0;
      for (int i = 0; i < count; i++) {
        if (i == 0 || found[i] != found[i - 1]) {
          found[distinct++] = found[i];
        }
      }
      words = Arrays.copyOf(found, distinct);
    }

    int size() {
      return words.length;
    }

    long bucket(int band) {
      long bucket = 0;
      for (int hash = 0; hash < HASHES_PER_BAND; hash++) {
        int multiplier = MurmurHash3.hash32(band, hash) | 1;
        int least = Integer.MAX_VALUE;
        for (int word : words) {
          least = Math.min(least, word * multiplier);
        }
        bucket = 1_000_003 * bucket + least;
      }
      return bucket;
    }

    boolean resembles(Vocabulary other) {
      // The same formula about amendment 12 and about amendment 13 is said twice, not copied.
      if (numbers != 0 && other.numbers != 0 && numbers != other.numbers) {
        return false;
      }
      int common = 0;
      for (int word : words) {
        common += Arrays.binarySearch(other.words, word) >= 0 ? 1 : 0;
      }
      return common >= MIN_SIMILARITY * (size() + other.size() - common);
    }
  }
}
