package yall.runner.pod;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import yall.runner.Shutdown;
import yall.step.Failure;
import yall.step.StepCommand;

/** Runs a command as a container's main process. */
public final class Pod {
  /** Kubernetes copies this file into the pod's status, and Argo from there into the workflow's. */
  private static final Path LAST_WORDS = Path.of("/dev/termination-log");

  private Pod() {}

  public static void main(Object command, String... args) {
    int status =
        StepCommand.configure(new CommandLine(command))
            .setExecutionExceptionHandler((error, line, parsed) -> report(error))
            .execute(args);
    if (!Shutdown.begun()) {
      System.exit(status);
    }
  }

  private static int report(Exception error) {
    if (Shutdown.begun()) {
      return Failure.OTHER; // The work failed only because it was cut off.
    }
    try {
      if (Files.exists(LAST_WORDS)) {
        Files.writeString(LAST_WORDS, Failure.of(error).message());
      }
    } catch (IOException unwritten) {
      error.addSuppressed(unwritten);
    }
    return Failure.report(error, System.err);
  }
}
