package yall.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.cli.compare.Pairing;
import yall.cli.compare.RunDiff;
import yall.cli.compare.Verdicts;
import yall.runner.store.Store;
import yall.step.Json;

/** {@code yall diff}: compares the records of two runs, and their predictions. */
@Command(
    name = "diff",
    description = "Say what differs between two runs: data, options, code, environment, results.",
    footer = {"%nExample:", "  yall diff 20270103-091500-3fa9c1 20270103-094210-77be02"})
final class DiffCommand extends HelpOption implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "A", description = PastRun.HELP)
  private String before;

  @Parameters(index = "1", paramLabel = "B", description = "Another.")
  private String after;

  @Mixin private StoreOption storeOption;

  @Option(names = "--json", description = "Print the differences as one JSON object.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Store store = storeOption.open();
    Verdicts.Side first = PastRun.find(before, store);
    Verdicts.Side second = PastRun.find(after, store);
    RunDiff diff = RunDiff.of(first.record(), second.record());
    Pairing.Found paired = Pairing.of(first, second);
    if (json) {
      ObjectNode all = Json.MAPPER.valueToTree(diff);
      System.out.print(Json.pretty(all.putPOJO("paired", paired)));
    } else {
      print("data", diff.data());
      print("options", diff.options());
      print("code", diff.code());
      print("environment", diff.environment());
      print("results", diff.results());
      List<?> lines = Stream.concat(paired.tests().stream(), paired.skipped().stream()).toList();
      if (!lines.isEmpty()) {
        print("paired tests (exact McNemar)", lines);
      }
      print("outputs", diff.outputs());
    }
    return 0;
  }

  private static void print(String section, List<?> differences) {
    System.out.println(section + (differences.isEmpty() ? ": same" : ":"));
    differences.forEach(difference -> System.out.println("  " + difference));
  }
}
