package yall.step;

import java.io.PrintStream;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Shows progress as one redrawn bar in a terminal, and as an occasional line in a log. */
public final class ConsoleProgress implements Progress, AutoCloseable {
  private static final int BAR_WIDTH = 16;
  private static final String CLEAR_LINE = "\r\033[K";
  // A bar that wraps in a narrow terminal cannot be redrawn.
  private static final String WRAP_OFF = "\033[?7l";
  private static final String WRAP_ON = "\033[?7h";

  private final PrintStream err;
  private final String prefix;
  private final boolean terminal;
  private final long interval;

  private String activity = "";
  private long startedAt;
  private long doneAtStart;
  private long shownAt;

  /** Writes to standard error, with {@code name} before each line. */
  public ConsoleProgress(String name) {
    this(name, System.err, Boolean.getBoolean("yall.stderr.terminal"));
  }

  ConsoleProgress(String name, PrintStream err, boolean terminal) {
    this.prefix = name + ": ";
    this.err = err;
    this.terminal = terminal;
    this.interval = TimeUnit.MILLISECONDS.toNanos(terminal ? 200 : 10_000);
  }

  @Override
  public void say(String message) {
    close();
    err.println(prefix + message);
  }

  @Override
  public void advance(String activity, long done, long total, String detail) {
    long now = System.nanoTime();
    if (!activity.equals(this.activity)) {
      this.activity = activity;
      startedAt = now;
      shownAt = now;
      doneAtStart = done;
    }
    if (now - shownAt < interval) {
      return;
    }
    shownAt = now;
    StringBuilder line = new StringBuilder(prefix).append(activity);
    if (total > 0) {
      int filled = (int) (BAR_WIDTH * Math.min(done, total) / total);
      line.append(" [").append("=".repeat(filled)).append(" ".repeat(BAR_WIDTH - filled));
      line.append("] ").append(100 * done / total).append('%');
    }
    line.append(detail.isEmpty() ? "" : " " + detail);
    if (total > 0 && done > doneAtStart) {
      long left = Math.round((now - startedAt) / 1e9 * (total - done) / (done - doneAtStart));
      line.append(String.format(Locale.ROOT, ", %d:%02d left", left / 60, left % 60));
    }
    err.print(terminal ? CLEAR_LINE + WRAP_OFF + line + WRAP_ON : line + "\n");
    err.flush();
  }

  /** Takes the bar off the screen. */
  @Override
  public void close() {
    if (terminal) {
      err.print(CLEAR_LINE);
      err.flush();
    }
  }
}
