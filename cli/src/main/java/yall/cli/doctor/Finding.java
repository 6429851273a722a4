package yall.cli.doctor;

import java.util.Locale;

/** What one check saw and, unless all is well, what to do. */
public record Finding(Level level, String subject, String seen, String remedy) {

  public enum Level {
    OK,
    /** yall works, but something is missing or tight. */
    NOTE,
    /** Something that is needed, or that the user has set up, does not work. */
    PROBLEM
  }

  static Finding ok(String subject, String seen) {
    return new Finding(Level.OK, subject, seen, "");
  }

  static Finding note(String subject, String seen, String remedy) {
    return new Finding(Level.NOTE, subject, seen, remedy);
  }

  static Finding problem(String subject, String seen, String remedy) {
    return new Finding(Level.PROBLEM, subject, seen, remedy);
  }

  public String text() {
    String row = "%-8s %-8s %s";
    String first = row.formatted(level.name().toLowerCase(Locale.ROOT), subject, seen);
    return remedy.isEmpty() ? first : first + "\n" + row.formatted("", "", remedy);
  }
}
