package yall.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code yall completion}: a script made from the commands' own options. */
@Command(
    name = "completion",
    description = "Print the script that completes yall's commands and options in bash and zsh.",
    footer = {"%nExample:", "  source <(yall completion)"})
final class CompletionCommand extends HelpOption implements Runnable {
  @Spec private CommandSpec command;

  static final class Experiments implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      try {
        return Installation.current().experiments().names().iterator();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void run() {
    System.out.print(AutoComplete.bash("yall", command.root().commandLine()));
  }
}
