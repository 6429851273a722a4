package yall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarFile;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import yall.runner.Steps;

class PackagingIT {

  /** Maven picks one version of a library for the CLI, which may not be the one a key names. */
  @Test
  void theCliRunsEachStepOnTheJarsThatItsKeyNames() throws IOException {
    try (JarFile jar = new JarFile(Launcher.ROOT.resolve("cli/target/yall.jar").toFile())) {
      List<String> classPath =
          List.of(jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "));

      assertThat(Steps.load().all())
          .isNotEmpty()
          .allSatisfy(
              step -> {
                String listing = "/META-INF/yall/yall-" + step.name() + ".jars";
                assertThat(IOUtils.resourceToString(listing, UTF_8).split(":"))
                    .as(step.name())
                    .isSubsetOf(classPath);
              });
    }
  }
}
