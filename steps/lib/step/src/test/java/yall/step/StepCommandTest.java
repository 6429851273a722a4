package yall.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

class StepCommandTest {
  @TempDir Path folder;
  private Path input;
  private Path out;

  /** Writes its input, with a mark added, to {@code model/weights}. */
  @Command(name = "mark")
  static final class Mark implements Step {
    @Option(names = "--in")
    Path in;

    @Override
    public void run(Path out, Progress progress) throws IOException {
      Path model = Files.createDirectory(out.resolve("model"));
      Files.writeString(model.resolve("weights"), Files.readString(Inputs.require(in)) + "!");
    }
  }

  @BeforeEach
  void writeInput() throws IOException {
    input = Files.writeString(folder.resolve("input"), "a");
    out = folder.resolve("new/out");
  }

  @Test
  void aFailedStepLeavesNothing() {
    assertThat(mark(folder.resolve("missing"))).isEqualTo(Failure.INPUT);
    assertThat(folder.toFile().list()).containsExactly("input");
  }

  @Test
  void anEarlierOutputIsReplacedAndItsNeighboursStay() throws IOException {
    assertThat(mark(input)).isZero();
    Files.writeString(out.resolve("notes"), "mine");
    assertThat(mark(Files.writeString(input, "b"))).isZero();
    assertThat(out.resolve("model/weights")).hasContent("b!");
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("model", "notes");
  }

  @Test
  void anInputInTheWayIsSetAside() {
    assertThat(mark(input)).isZero();
    assertThat(mark(out.resolve("model/weights"))).isZero();
    assertThat(out.resolve("model/weights")).hasContent("a!!");
    assertThat(out.resolve("model.before-1/weights")).hasContent("a!");
  }

  @Test
  void aFolderOfOtherFilesIsSetAside() throws IOException {
    Files.writeString(Files.createDirectories(out.resolve("model")).resolve("thesis.tex"), "mine");
    assertThat(mark(input)).isZero();
    assertThat(out.resolve("model.before-1/thesis.tex")).hasContent("mine");
  }

  private int mark(Path in) {
    return StepCommand.of(new Mark()).execute("--in=" + in, "--out=" + out);
  }
}
