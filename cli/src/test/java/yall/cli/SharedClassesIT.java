package yall.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;

/** The archive of classes, in a copy of the installation whose list is short. */
class SharedClassesIT {
  private static final Map<String, String> LOGGED =
      Map.of("JAVA_OPTS", "-Xlog:class+load:file=loaded.log::filecount=0");
  private static final String SHARED = "source: shared objects file";

  @TempDir Path folder;
  private Path root;
  private Path built;

  @BeforeEach
  void install() throws IOException {
    root = folder.resolve("installed");
    built = Files.createDirectories(root.resolve("cli/target"));
    for (String part :
        List.of("yall", "cli/start-java", "cli/share-classes", "cli/target/yall.jar")) {
      Files.copy(Launcher.ROOT.resolve(part), root.resolve(part), COPY_ATTRIBUTES);
    }
    Files.createSymbolicLink(built.resolve("lib"), Launcher.ROOT.resolve("cli/target/lib"));
    Files.writeString(root.resolve("cli/classes.txt"), "yall/cli/Yall\nyall/cli/LongGone\n");
  }

  @Test
  void itIsMadeOnceAndAgainWhenAJarChangesUnderItsOldTime() throws Exception {
    assertThat(startsShared()).isTrue();
    FileTime made = Files.getLastModifiedTime(archive());
    assertThat(startsShared()).isTrue();
    assertThat(Files.getLastModifiedTime(archive())).isEqualTo(made);

    Path jar = built.resolve("yall.jar");
    FileTime old = Files.getLastModifiedTime(jar);
    Files.setLastModifiedTime(Files.write(jar, Files.readAllBytes(jar)), old);

    assertThat(startsShared()).isTrue();
    assertThat(Files.getLastModifiedTime(archive())).isGreaterThan(made);
  }

  @Test
  void oneThatIsClaimedOrCutOffOrForeignIsPassedOverInSilence() throws Exception {
    assertThat(startsShared()).isTrue();
    Path archive = archive();
    byte[] whole = Files.readAllBytes(archive);
    byte[] otherVersion = whole.clone();
    otherVersion[8]++;

    for (byte[] content :
        List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), otherVersion)) {
      Files.delete(archive);
      Files.write(archive, content);

      assertThat(startsShared()).isFalse();
    }
  }

  @Test
  void aFailureToMakeItIsSilentAndLeavesOnlyTheClaim() throws Exception {
    Files.writeString(root.resolve("cli/classes.txt"), "@no-such-directive\n");

    assertThat(startsShared()).isFalse();
    assertThat(archive()).isEmptyFile();
  }

  /** When this fails, run cli/list-classes. */
  @Test
  void theRealListHasMostOfWhatACommandLoads() throws Exception {
    assumeFalse(Launcher.ROOT.toString().contains(" "), "Java 17 then shares only its own classes");
    assertThat(new Launcher(folder, LOGGED).run("plan", "sample").status()).isZero();

    List<String> fromJars = loaded().filter(line -> line.contains("source: file:")).toList();

    assertThat(loaded()).anyMatch(line -> line.contains(" yall.cli.Yall " + SHARED));
    assertThat(fromJars).hasSizeLessThan((int) loaded().count() / 10);
  }

  /** Starts yall, which must answer as ever. */
  private boolean startsShared() throws Exception {
    Exit exit = new Launcher(root.resolve("yall"), folder, LOGGED).run("--version");
    assertThat(exit.status()).isZero();
    assertThat(exit.out()).matches("yall \\S+\n");
    assertThat(exit.err()).isEmpty();
    return loaded().anyMatch(line -> line.contains(" yall.cli.Yall " + SHARED));
  }

  private Stream<String> loaded() throws IOException {
    return Files.readAllLines(folder.resolve("loaded.log")).stream();
  }

  private Path archive() throws IOException {
    try (Stream<Path> files = Files.list(built)) {
      List<Path> archives =
          files.filter(file -> file.getFileName().toString().contains(".jsa")).toList();
      assertThat(archives).hasSize(1);
      return archives.get(0);
    }
  }
}
