package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringTokenizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

class HelpTest {
  /** A call of yall, up to where the shell would take over. After -n, yall is a namespace. */
  private static final Pattern CALL = Pattern.compile("(?<!-n )yall ([^|>)#\\n]+)");

  static Stream<String> commands() {
    return Yall.commandLine().getSubcommands().keySet().stream();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void onlyCompletionLoadsTheOtherCommands(String name) {
    assertThat(Yall.commandLine(name).getSubcommands().keySet())
        .containsExactlyElementsOf(name.equals("completion") ? commands().toList() : List.of(name));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpEndsWithExamplesThatTheCommandAccepts(String name) {
    assertThat(Yall.commandLine(name).parseArgs(name, "--help").subcommand().isUsageHelpRequested())
        .isTrue();
    CommandLine command = Yall.commandLine(name).getSubcommands().get(name);
    String help = command.setUsageHelpWidth(400).getUsageMessage(Ansi.OFF);
    assertThat(help).contains("\nExample");

    String examples = help.substring(help.indexOf("\nExample")).replace("\\\n", " ");
    List<String> calls = CALL.matcher(examples).results().map(call -> call.group(1)).toList();

    assertThat(calls).anyMatch(call -> call.startsWith(name));
    for (String call : calls) {
      String[] words = new StringTokenizer(call.replace('\'', '"'), ' ', '"').getTokenArray();
      assertThat(Yall.commandLine(words).parseArgs(words).hasSubcommand()).as(call).isTrue();
    }
  }
}
