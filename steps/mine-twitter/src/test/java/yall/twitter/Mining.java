package yall.twitter;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Stats;
import yall.step.Json;
import yall.step.Progress;

/** Runs the step on files in a temporary folder. */
abstract class Mining {
  @TempDir Path folder;

  static String post(Object author, String text) {
    return author + "\t99\t" + text + "\t2010-01-02 03:04:05\n";
  }

  /** A real corpus. The test is skipped without it. */
  static String corpus(String name) {
    String shared = System.getProperty("yall.root") + "/../shared/data";
    Path corpus = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", shared), name);
    assumeTrue(Files.exists(corpus));
    return corpus.toString();
  }

  String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  List<Example> mine(String... args) throws IOException {
    return mine(new MineTwitter(), args);
  }

  List<Example> mine(MineTwitter step, String... args) throws IOException {
    new CommandLine(step).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(args);
    step.run(folder, Progress.SILENT);
    return ExampleTable.read(folder.resolve(ExampleTable.FILE));
  }

  Stats stats() throws IOException {
    return Json.read(folder.resolve(Stats.FILE), Stats.class);
  }
}
