package yall.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeDigestTest {
  private static final String LISTING = "lib/yall-corpus-1.jar:lib/arrow-19.jar";

  @TempDir Path lib;

  @ParameterizedTest
  @CsvSource({"yall-split-1.jar,true", "yall-corpus-1.jar,true", "yall-report-1.jar,false"})
  void followsTheContentOfTheStepsOwnJarsOnly(String jar, boolean changes) throws IOException {
    Path step = install(lib);
    String before = CodeDigest.of(step, LISTING);

    Files.writeString(lib.resolve(jar), "edited");

    assertThat(!CodeDigest.of(step, LISTING).equals(before)).isEqualTo(changes);
  }

  @Test
  void followsALibrarysVersionButNotWhereTheJarsAre(@TempDir Path elsewhere) throws IOException {
    assertThat(CodeDigest.of(install(lib), LISTING))
        .isEqualTo(CodeDigest.of(install(elsewhere), LISTING))
        .isNotEqualTo(CodeDigest.of(install(lib), LISTING.replace("19", "20")));
  }

  private static Path install(Path folder) throws IOException {
    Files.writeString(folder.resolve("yall-corpus-1.jar"), "corpus");
    return Files.writeString(folder.resolve("yall-split-1.jar"), "split");
  }
}
