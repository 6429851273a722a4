package yall.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.step.Progress;
import yall.step.Step;
import yall.step.Unkeyed;
import yall.step.UsageException;

/** A step with one option of each kind. It copies its inputs' text to {@code text/all.txt}. */
@Command(name = "repeat")
public final class Repeat implements Step {
  /** Said when the output is written, so that a test's {@link Progress} can act at that moment. */
  static final String WRITTEN = "written";

  enum Mode {
    AUTO,
    PLAIN
  }

  @Parameters private List<Path> files = List.of();

  @Option(names = "--labelled")
  private Map<String, Path> labelled = new TreeMap<>();

  @Option(names = "--folder")
  private String folder;

  @Option(names = "--times", defaultValue = "1")
  private double times;

  @Option(names = "--mode", defaultValue = "auto")
  Mode mode;

  @Option(names = "--suffix", defaultValue = "")
  private String suffix;

  @Option(names = "--word", arity = "1..*")
  private List<String> words = List.of();

  @Unkeyed
  @Option(names = "--threads", defaultValue = "1")
  private int threads;

  @Override
  public void settle() {
    if (times < 0) {
      throw new UsageException("--times cannot be negative.");
    }
    mode = Mode.PLAIN;
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    StringBuilder text = new StringBuilder(String.join("+", words));
    for (Path file : files) {
      text.append(Files.readString(file));
    }
    for (Map.Entry<String, Path> entry : labelled.entrySet()) {
      text.append(entry.getKey()).append(Files.readString(entry.getValue()));
    }
    if (folder != null) {
      text.append(Files.readString(Path.of(folder, "all.txt")));
    }
    Files.writeString(
        Files.createDirectory(out.resolve("text")).resolve("all.txt"),
        text.toString().repeat((int) times) + suffix);
    progress.fact("threads", Integer.toString(threads));
    progress.metric("length", 0, text.length());
    progress.say(WRITTEN);
  }
}
