package yall.europarl;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import yall.corpus.BrokenRecords;
import yall.step.Progress;

/** One text on its way to the miner: every format reports its records here, to be checked. */
final class Reading {
  private static final int PROGRESS_EVERY = 4096;

  private final String name;
  private final Charset charset;
  private final LanguageCheck languages;
  private final Mining mining;
  private final Progress progress;
  private final Map<Path, BrokenRecords> broken = new LinkedHashMap<>();
  private long records;
  private long pairs;

  Reading(String name, Charset charset, LanguageCheck languages, Mining mining, Progress progress) {
    this.name = name;
    this.charset = charset;
    this.languages = languages;
    this.mining = mining;
    this.progress = progress;
  }

  Charset charset() {
    return charset;
  }

  void add(Pair pair, boolean aligned) throws IOException {
    count();
    if (++pairs <= LanguageCheck.PAIRS) {
      languages.add(pair);
    }
    if (pairs == LanguageCheck.PAIRS) {
      languages.require(name);
    }
    mining.add(pair, aligned);
  }

  void drop(Drop reason) {
    count();
    mining.drop(reason);
  }

  void broken(Path file, long line, String problem) {
    drop(Drop.BROKEN);
    broken.computeIfAbsent(file, BrokenRecords::new).add(line, problem);
  }

  void garbled(Path file, long line) {
    broken(file, line, "this is not " + charset + " text; name its encoding with --encoding.");
  }

  void warn(String message) {
    progress.say(message);
  }

  void finish() {
    broken.values().forEach(file -> file.check(records, progress));
    languages.require(name);
  }

  private void count() {
    if (++records % PROGRESS_EVERY == 0) {
      progress.advance("aligning", records, 0, "");
    }
  }
}
