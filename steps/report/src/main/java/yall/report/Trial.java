package yall.report;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import yall.step.UsageException;

/** One model, named by its training domains and seed, on one test set. */
public record Trial(String train, String test, long seed) {
  private static final Pattern KEY = Pattern.compile("([^/]+)/([^/]+)/(0|-?[1-9][0-9]*)");

  static Trial parse(String key) {
    Matcher words = KEY.matcher(key);
    if (!words.matches() || new BigInteger(words.group(3)).bitLength() >= Long.SIZE) {
      throw new UsageException(
          "--predictions '%s' must be TRAIN/TEST/SEED=FILE, like twitter+europarl/twitter/1=FILE."
              .formatted(key));
    }
    return new Trial(words.group(1), words.group(2), Long.parseLong(words.group(3)));
  }

  public TrainingSet trainingSet() {
    return new TrainingSet(train);
  }
}
