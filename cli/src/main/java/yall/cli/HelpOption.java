package yall.cli;

import picocli.CommandLine.Option;

/** {@code --help}, for each of yall's own commands to extend. */
abstract class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
