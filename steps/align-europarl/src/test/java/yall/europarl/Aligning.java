package yall.europarl;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Stats;
import yall.step.Json;
import yall.step.Progress;

/** Runs the step in a temporary folder, and reads back what it wrote and said. */
abstract class Aligning {
  static final Path ROOT = Path.of(System.getProperty("yall.root"));
  static final Path SAMPLE = ROOT.resolve("experiments/sample");

  @TempDir Path folder;
  @TempDir Path out;
  final List<String> said = new ArrayList<>();
  int threads = 1;

  /** A real corpus. The test is skipped where there is none. */
  static Path corpus(String name) {
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", ROOT + "/../shared/data"));
    assumeTrue(Files.exists(data.resolve(name)));
    return data.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  List<Example> align(String english, String foreign, String... options) throws IOException {
    return align(write("en", english), write("es", foreign), options);
  }

  List<Example> align(Path english, Path foreign, String... options) throws IOException {
    return run(List.of("--english=" + english, "--foreign=" + foreign), options);
  }

  List<Example> align(Path parallel, String... options) throws IOException {
    return run(List.of("--parallel=" + parallel), options);
  }

  List<Example> run(List<String> inputs, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(inputs);
    arguments.addAll(List.of(options));
    AlignEuroparl step =
        CommandLine.populateCommand(new AlignEuroparl(threads), arguments.toArray(String[]::new));
    step.settle();
    step.run(
        out,
        new Progress() {
          @Override
          public void say(String message) {
            said.add(message);
          }
        });
    return ExampleTable.read(out.resolve(ExampleTable.FILE));
  }

  Stats stats() throws IOException {
    return Json.read(out.resolve(Stats.FILE), Stats.class);
  }
}
