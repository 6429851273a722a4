package yall.finetune;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Interrupts real processes with real signals. */
class ResumeTest {
  // The best weights on this dev set come early, so they too must survive each interruption.
  private static final String RECIPE =
      "--freeze=5 --batch=5 --learning-rate=1e-3 --epochs=50 --checks=2";

  @TempDir static Path shared;
  @TempDir Path out;
  private static Path train;
  private static Path dev;

  @BeforeAll
  static void trainUninterrupted() throws Exception {
    train = Corpus.write(shared.resolve("train.arrow"), false);
    dev = Corpus.write(shared.resolve("dev.arrow"), true);
    finish(shared.resolve("whole"), RECIPE);
  }

  @Test
  void trainingKilledTenTimesEndsWithTheSameBytes() throws Exception {
    Random random = new Random(1);
    for (int kill = 0; kill < 10; kill++) {
      Process process = start(out, RECIPE + " --save-every=0");
      for (int checks = 1 + random.nextInt(4); checks > 0; checks--) {
        readUntil(process, line -> line.contains("dev accuracy"));
      }
      // Most of a step is spent in saving, so that is where most kills land.
      Thread.sleep(random.nextInt(60));
      assertThat(process.destroyForcibly().waitFor()).isEqualTo(137);
    }
    assertThat(finish(out, RECIPE)).contains("going on from step");
    assertSameAs(shared.resolve("whole"));
  }

  @Test
  void sigtermSavesAtOnce() throws Exception {
    stop(RECIPE);
    assertThat(finish(out, RECIPE)).contains("going on from step");
    assertSameAs(shared.resolve("whole"));
  }

  @Test
  void theFrozenLayersWorkIsDoneAgainAndGivesTheSameBytes(@TempDir Path whole) throws Exception {
    String recipe = RECIPE + " --dropout=0";
    finish(whole, recipe);
    stop(recipe);
    assertThat(finish(out, recipe)).contains("going on from step");
    assertSameAs(whole);
  }

  @Test
  void anotherRecipeNeitherUsesNorLosesTheSavedState() throws Exception {
    Path saved = stop(RECIPE);
    assertThat(finish(out, RECIPE + " --seed=2")).doesNotContain("going on");
    assertThat(saved).exists();
  }

  @Test
  void aStateWithOneAlteredByteIsPassedOver() throws Exception {
    Path saved = stop(RECIPE);
    byte[] state = Files.readAllBytes(saved);
    state[state.length / 2]++;
    Files.write(saved, state);
    assertThat(finish(out, RECIPE)).contains("damaged");
    assertSameAs(shared.resolve("whole"));
  }

  /** Stops a training with SIGTERM, and returns the one file that it leaves. */
  private Path stop(String recipe) throws Exception {
    Process process = start(out, recipe);
    readUntil(process, line -> line.contains("step 6/"));
    process.toHandle().destroy();
    readUntil(process, line -> line.contains("the same command goes on from there"));
    assertThat(process.waitFor()).isEqualTo(143);
    try (Stream<Path> files = Files.list(out)) {
      List<Path> left = files.toList();
      assertThat(left).hasSize(1);
      return left.get(0);
    }
  }

  private void assertSameAs(Path uninterrupted) throws IOException {
    for (String file : List.of("model/model.safetensors", "training.json")) {
      assertThat(Files.mismatch(out.resolve(file), uninterrupted.resolve(file)))
          .as(file)
          .isEqualTo(-1);
    }
    assertThat(out.toFile().list()).noneMatch(name -> name.startsWith("unfinished"));
  }

  private static String finish(Path out, String options) throws Exception {
    Process process = start(out, options);
    String log = new String(process.getErrorStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s", log).isZero();
    return log;
  }

  private static void readUntil(Process process, Predicate<String> wanted) {
    BufferedReader log = process.errorReader(UTF_8);
    assertThat(log.lines().anyMatch(wanted)).as("the line came before the process ended").isTrue();
  }

  private static Process start(Path out, String options) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Finetune.class.getName()));
    command.addAll(Corpus.arguments(train, dev, out, options));
    return new ProcessBuilder(command).start();
  }
}
