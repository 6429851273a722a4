package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.cli.Launcher.Exit;

/** The store is a small tmpfs in a mount namespace of the test's own, which takes root. */
class FullDiskIT {
  private static final String SCRIPT =
      """
      set -u
      mkdir .yall && mount -t tmpfs -o size="$2" tmpfs .yall || exit 9
      run() { "$1" run sample --json --set train=twitter --set finetune.epochs=1 --set finetune.freeze=5; }
      run "$1" >/dev/null 2>full.log
      echo "status $?" >>full.log
      find .yall -name '.draft-*' >drafts.log
      "$1" gc >&2 && "$1" runs >&2 && mount -o remount,size=400m .yall && run "$1"
      """;

  /** The disk fills with a table, or with the trained model. */
  @ParameterizedTest
  @CsvSource({"160k, mine-twitter", "120m, fetch-model"})
  void aFullDiskIsNamedAndTheStoreStaysUsable(String size, String kept, @TempDir Path folder)
      throws Exception {
    Launcher unshare = new Launcher(Path.of("unshare"), folder, Map.of());
    assumeTrue(
        System.getProperty("os.name").equals("Linux")
            && unshare.run("--mount", "true").status() == 0);

    Exit exit =
        unshare.run(
            "--mount", "sh", "-c", SCRIPT, "sh", Launcher.ROOT.resolve("yall").toString(), size);

    assertThat(folder.resolve("full.log"))
        .content()
        .contains(
            "The disk filled up while writing to the store " + folder.toRealPath().resolve(".yall"),
            "status 1")
        .doesNotContain("\tat ");
    assertThat(folder.resolve("drafts.log")).isEmptyFile();
    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(exit.tasks("cached")).contains(kept);
  }
}
