package yall.cli.compare;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one task of a rerun came out.
 *
 * @param compared what the two runs had to compare: {@code digests}, {@code metrics}, {@code files}
 * @param differences the first of each kind
 * @param cause null if nothing differs
 */
public record Verdict(
    String task,
    Outcome outcome,
    List<String> compared,
    List<String> differences,
    @Nullable Cause cause) {

  /** {@code UNFINISHED} means that the rerun failed at this task or before it. */
  public enum Outcome {
    IDENTICAL,
    WITHIN_TOLERANCE,
    DIFFERENT,
    UNFINISHED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** {@code HARDWARE} includes the libraries and settings that decide how it rounds. */
  public enum Kind {
    DATA,
    CODE,
    HARDWARE;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The likely cause, and the first task that it showed in. */
  public record Cause(Kind kind, String task, String evidence) {}
}
