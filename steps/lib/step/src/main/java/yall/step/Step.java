package yall.step;

import java.io.IOException;
import java.nio.file.Path;

/**
 * One stage of the workflow.
 *
 * <p>A step is a picocli {@code @Command}, and each option is declared once, as one of its fields.
 * The flag's long name is also its key in an experiment and its MLflow param. Options of type
 * {@link Path} are the step's inputs. Steps are found with {@link java.util.ServiceLoader}.
 */
public interface Step {

  /**
   * Checks the options, and replaces each that depends on the machine ({@code auto}) with its value
   * here. Reads no input, so that a whole run can be checked before any of it starts.
   *
   * @throws UsageException if the options make no sense
   */
  default void settle() {}

  /**
   * Writes the result into {@code out}, an empty folder that the caller publishes only on success.
   * Equal inputs and options must give equal bytes, so the result holds no time, folder or run id.
   *
   * @throws InputException if an input is missing or malformed
   */
  void run(Path out, Progress progress) throws IOException;

  /** After {@link #run}, what the step's own command prints on standard output. */
  default String printout() {
    return "";
  }
}
