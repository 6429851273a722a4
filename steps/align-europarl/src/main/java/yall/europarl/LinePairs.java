package yall.europarl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import yall.corpus.Lines;
import yall.step.InputException;

/** Two files that translate each other line by line. Examples cite {@code name} as their source. */
record LinePairs(String name, Path english, Path foreign) implements Bitext {
  /** Alignment is judged for this many pairs at a time. */
  private static final int STRETCH = 100;

  private static final double MAX_MISALIGNED_SHARE = 0.25;

  @Override
  public String describe() {
    return english + " and " + foreign;
  }

  @Override
  public void read(Reading reading) throws IOException {
    Stretches stretches = new Stretches(reading);
    try (Lines sentence = new Lines(english, reading.charset());
        Lines translation = new Lines(foreign, reading.charset())) {
      while (sentence.next() && translation.next()) {
        long line = sentence.number();
        if (line == 1) {
          Bitext.requireLines(sentence);
          Bitext.requireLines(translation);
        }
        if (sentence.isBlank() || translation.isBlank()) {
          reading.drop(Drop.BLANK);
          continue;
        }
        // Past the lines that the language check needs, few are decoded.
        if (line <= LanguageCheck.PAIRS || sentence.mayHoldYou()) {
          decode(sentence, translation, reading, stretches);
        } else {
          reading.drop(Drop.NO_YOU);
        }
        stretches.measure(line, sentence.length(), translation.length());
      }
      long pairs = Math.min(sentence.number(), translation.number());
      requireEqualLengths(length(sentence, pairs), length(translation, pairs));
    }
    stretches.end();
    stretches.check(describe());
  }

  private void decode(Lines sentence, Lines translation, Reading reading, Stretches stretches) {
    String first = validText(sentence);
    String second = validText(translation);
    if (first == null || second == null) {
      reading.garbled(second == null ? foreign : english, sentence.number());
    } else {
      stretches.waiting.add(new Pair(name + ":" + sentence.number(), first, second));
    }
  }

  private static @Nullable String validText(Lines line) {
    String text = line.lenientText();
    try {
      return text.indexOf('\uFFFD') < 0 ? text : line.text();
    } catch (InputException invalid) {
      return null;
    }
  }

  /** Reads to the end. Blank lines that an editor left after the last pair do not count. */
  private static long length(Lines lines, long pairs) throws IOException {
    long length = pairs;
    do {
      length = lines.isBlank() ? length : lines.number();
    } while (lines.next());
    return length;
  }

  private void requireEqualLengths(long englishLines, long foreignLines) {
    if (englishLines != foreignLines) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s has %,d lines but %s has %,d; the two must be aligned line by line.",
              foreign,
              foreignLines,
              english,
              englishLines));
    }
  }

  /** Holds pairs back until it is known whether the lines around them are in step. */
  private static final class Stretches {
    private final Reading reading;
    private final List<Pair> waiting = new ArrayList<>();
    private LengthCorrelation lengths = new LengthCorrelation();
    private long start;
    private long pairs;
    private long misaligned;
    private long firstMisaligned;

    Stretches(Reading reading) {
      this.reading = reading;
    }

    void measure(long line, int english, int foreign) throws IOException {
      start = lengths.pairs() == 0 ? line : start;
      lengths.add(english, foreign);
      if (lengths.pairs() == STRETCH) {
        end();
      }
    }

    void end() throws IOException {
      boolean aligned = !lengths.isOutOfStep();
      if (!aligned) {
        firstMisaligned = misaligned == 0 ? start : firstMisaligned;
        misaligned += lengths.pairs();
      }
      pairs += lengths.pairs();
      for (Pair pair : waiting) {
        reading.add(pair, aligned);
      }
      waiting.clear();
      lengths = new LengthCorrelation();
    }

    void check(String files) {
      if (misaligned == 0) {
        return;
      }
      String report =
          String.format(
              Locale.ROOT,
              "%s are out of step in about %,d of %,d pairs, first near line %d: the sentences'"
                  + " lengths do not match. Look for a missing or added line there.",
              files,
              misaligned,
              pairs,
              firstMisaligned);
      if (misaligned > MAX_MISALIGNED_SHARE * pairs) {
        throw new InputException(report);
      }
      reading.warn(report);
    }
  }
}
