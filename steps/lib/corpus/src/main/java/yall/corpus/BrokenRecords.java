package yall.corpus;

import java.nio.file.Path;
import java.util.Locale;
import yall.step.InputException;
import yall.step.Progress;

/**
 * The records of one file that cannot be read. A crawl has a few, which are skipped; many mean that
 * the file is not what it was taken for.
 */
public final class BrokenRecords {
  /** This many are always few, if they do not outnumber the whole records. */
  private static final int FEW = 5;

  private static final double MAX_SHARE = 0.01;

  private final Path file;
  private long count;
  private long firstLine;
  private String firstProblem = "";

  public BrokenRecords(Path file) {
    this.file = file;
  }

  /** Notes one, in the file's order. {@code problem} gives the likely cause and the remedy. */
  public void add(long line, String problem) {
    if (count++ == 0) {
      firstLine = line;
      firstProblem = problem;
    }
  }

  public long count() {
    return count;
  }

  /** Tells of the skipped records, or refuses the file. {@code records} includes broken ones. */
  public void check(long records, Progress progress) {
    if (count == 0) {
      return;
    }
    String report =
        String.format(
            Locale.ROOT,
            "%s:%d: %s Broken records: %,d of %,d",
            file,
            firstLine,
            firstProblem,
            count,
            records);
    if (count > records - count || count > Math.max(FEW, MAX_SHARE * records)) {
      throw new InputException(report + ", too many to skip.");
    }
    progress.say(report + ", skipped.");
  }
}
