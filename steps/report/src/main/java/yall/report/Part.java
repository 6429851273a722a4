package yall.report;

import java.util.List;
import yall.step.UsageException;

/** One split of one domain. */
record Part(String domain, String split) {
  static final List<String> SPLITS = List.of("train", "dev", "test");

  static Part parse(String key) {
    String[] words = key.split("/", -1);
    if (words.length != 2 || words[0].isBlank() || !SPLITS.contains(words[1])) {
      throw new UsageException(
          "--table '%s' must be DOMAIN/SPLIT=FILE, where SPLIT is train, dev or test."
              .formatted(key));
    }
    return new Part(words[0], words[1]);
  }
}
