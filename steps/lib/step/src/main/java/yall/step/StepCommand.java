package yall.step;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A step as a command of its own: its options, and {@code --out}. */
public final class StepCommand implements Callable<Integer> {
  private final Step step;
  private final String name;

  @Spec private CommandSpec command;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Output folder.")
  private Path out;

  @SuppressWarnings("UnusedVariable") // picocli acts on it
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private StepCommand(Step step, String name) {
    this.step = step;
    this.name = name;
  }

  /** The entry point of every step. */
  public static void main(Step step, String... args) {
    System.exit(of(step).execute(args));
  }

  public static CommandLine of(Step step) {
    String name = step.getClass().getAnnotation(CommandLine.Command.class).name();
    CommandLine command = new CommandLine(new StepCommand(step, name));
    return configure(command.setCommandName(name).addMixin("step", step));
  }

  /** Sets how every yall command reads its arguments and reports failure. */
  public static CommandLine configure(CommandLine command) {
    return command
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpAutoWidth(true)
        .setParameterExceptionHandler(
            (error, args) -> {
              int status = Failure.report(error, System.err);
              CommandLine.UnmatchedArgumentException.printSuggestions(error, System.err);
              return status;
            })
        .setExecutionExceptionHandler((error, line, parsed) -> Failure.report(error, System.err));
  }

  @Override
  public Integer call() throws IOException {
    step.settle();
    FolderSavepoints savepoints = new FolderSavepoints(out);
    if (step instanceof Resumable resumable) {
      resumable.keepUnfinishedWorkIn(savepoints);
    }
    try (Draft draft = new Draft(out);
        ConsoleProgress progress = new ConsoleProgress(name)) {
      step.run(draft.folder(), progress);
      draft.spare(inputs(), progress);
      draft.publish();
    }
    savepoints.discard();
    System.out.print(step.printout());
    return 0;
  }

  /** Every value of the step's options that could be a path. */
  private List<Path> inputs() {
    return command.args().stream()
        .filter(argument -> !argument.equals(command.findOption("--out")))
        .flatMap(argument -> argument.stringValues().stream())
        .map(Path::of)
        .toList();
  }
}
