package yall.step;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.ParameterException;

/** An exception as the user meets it: an exit status and one message. */
public record Failure(int status, String message) {
  /** The only status that is worth a retry. */
  public static final int OTHER = 1;

  public static final int USAGE = 2;
  public static final int INPUT = 3;

  public static Failure of(Throwable error) {
    if (error instanceof UncheckedIOException && error.getCause() != null) {
      return of(error.getCause());
    }
    String message = error.getMessage() == null ? error.toString() : error.getMessage();
    if (error instanceof UsageException || error instanceof ParameterException) {
      return new Failure(USAGE, message);
    }
    if (error instanceof InputException) {
      return new Failure(INPUT, message);
    }
    if (error instanceof NoSuchFileException missing) {
      return new Failure(INPUT, missing.getFile() + " does not exist.");
    }
    if (error instanceof AccessDeniedException denied) {
      return new Failure(USAGE, denied.getFile() + ": permission denied.");
    }
    return new Failure(OTHER, error instanceof IOException ? message : error.toString());
  }

  /** Prints the message, and a stack trace only for a fault in yall. Returns the exit status. */
  public static int report(Throwable error, PrintStream err) {
    Failure failure = of(error);
    err.println("yall: " + failure.message());
    boolean io = error instanceof IOException || error instanceof UncheckedIOException;
    if (failure.status() == OTHER && !io) {
      error.printStackTrace(err);
    }
    return failure.status();
  }
}
