package yall.cli;

import java.util.Set;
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
  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version and the commit.")
  boolean version;

  private Yall() {}

  public static void main(String[] args) {
    CommandLine yall = commandLine(args);
    if (args.length == 0) {
      yall.usage(System.err, Ansi.OFF);
      System.exit(Failure.USAGE);
    }
    System.exit(yall.execute(args));
  }

  /** With the commands that these arguments can need; without any, all. */
  static CommandLine commandLine(String... args) {
    Steps steps = Steps.load();
    CommandLine yall = new CommandLine(new Yall());
    // A step that is run by hand is spared the time that all other commands take to load.
    for (StepType step : steps.all()) {
      if (args.length > 0 && step.name().equals(args[0])) {
        return StepCommand.configure(
            yall.addSubcommand(step.name(), StepCommand.of(step.create())));
      }
    }
    yall.addSubcommand(new RunCommand(steps))
        .addSubcommand(new PlanCommand(steps))
        .addSubcommand(new RerunCommand(steps))
        .addSubcommand(new RunsCommand())
        .addSubcommand(new DiffCommand())
        .addSubcommand(new GcCommand())
        .addSubcommand(new SyncCommand())
        .addSubcommand(new PredictCommand())
        .addSubcommand(new RegisterCommand())
        .addSubcommand(new SubmitCommand(steps))
        .addSubcommand(new StatusCommand())
        .addSubcommand(new LogsCommand())
        .addSubcommand(new StopCommand())
        .addSubcommand(new CompileCommand(steps))
        .addSubcommand(new TemplatesCommand(steps))
        .addSubcommand(new ShowCommand())
        .addSubcommand(new DoctorCommand());
    Set<String> own = yall.getSubcommands().keySet();
    // Reading a step's options takes time at start-up, which yall's own commands are spared.
    if (args.length == 0 || !own.contains(args[0])) {
      yall.addSubcommand(new CompletionCommand());
      for (StepType step : steps.all()) {
        yall.addSubcommand(step.name(), StepCommand.of(step.create()));
      }
    }
    return StepCommand.configure(yall);
  }
}
