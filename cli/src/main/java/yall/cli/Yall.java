package yall.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import yall.runner.StepType;
import yall.runner.Steps;
import yall.step.Failure;
import yall.step.StepCommand;

/** The entry point: the commands that work on experiments, and each step as a command. */
@Command(
    name = "yall",
    description = "Is an English \"you\" singular or plural? Mine, fine-tune and evaluate.",
    versionProvider = Version.class,
    footer = {"%nExample:", "  yall run sample"})
public final class Yall extends HelpOption {
  /** Without {@code completion}, which describes the others and so needs them all loaded. */
  private static final List<Class<?>> OWN =
      List.of(
          RunCommand.class,
          PlanCommand.class,
          RerunCommand.class,
          RunsCommand.class,
          DiffCommand.class,
          GcCommand.class,
          SyncCommand.class,
          PredictCommand.class,
          RegisterCommand.class,
          SubmitCommand.class,
          StatusCommand.class,
          LogsCommand.class,
          StopCommand.class,
          CompileCommand.class,
          TemplatesCommand.class,
          ShowCommand.class,
          DoctorCommand.class);

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version and the commit.")
  boolean version;

  private Yall() {}

  public static void main(String[] args) {
    // Left to itself, each of these libraries would open every jar to see what is there.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    System.setProperty("arrow.allocation.manager.type", "Unsafe");

    CommandLine yall = commandLine(args);
    if (args.length == 0) {
      yall.usage(System.err, Ansi.OFF);
      System.exit(Failure.USAGE);
    }
    System.exit(yall.execute(args));
  }

  /**
   * Reading a command's options takes time, so only the one that the arguments name is loaded. If
   * they name none, all are.
   */
  static CommandLine commandLine(String... args) {
    CommandLine yall = new CommandLine(new Yall());
    String wanted = args.length == 0 ? "" : args[0];
    Steps steps = Steps.load();
    Optional<Class<?>> own =
        OWN.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(wanted))
            .findFirst();
    if (own.isPresent()) {
      yall.addSubcommand(own.get());
    } else if (steps.find(wanted).isPresent()) {
      yall.addSubcommand(StepCommand.of(steps.named(wanted).create()));
    } else {
      for (Class<?> command : OWN) {
        yall.addSubcommand(command);
      }
      yall.addSubcommand(new CompletionCommand());
      for (StepType step : steps.all()) {
        yall.addSubcommand(StepCommand.of(step.create()));
      }
    }
    return StepCommand.configure(yall);
  }
}
