package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import yall.cli.cluster.compile.Site;
import yall.runner.Steps;
import yall.runner.store.Content;

class TemplatesTest {
  private static final String REMEDY = "run: make build && ./yall templates workflow-templates";

  @Test
  void theCommittedTemplatesAreWhatYallWrites() throws IOException {
    Path folder = Launcher.ROOT.resolve("workflow-templates");
    Map<String, String> files =
        TemplatesCommand.files(
            new Installation(Launcher.ROOT).experiments(),
            Steps.load(),
            new Site(Site.REGISTRY, Site.TAG, Site.STORE));

    assertThat(Content.list(folder).keySet()).as(REMEDY).isEqualTo(files.keySet());
    files.forEach((name, text) -> assertThat(folder.resolve(name)).as(REMEDY).hasContent(text));
  }

  @Test
  void theDefaultTagIsTheVersionThatImagesGet() throws IOException {
    assertThat(Files.readString(Launcher.ROOT.resolve("pom.xml")))
        .containsPattern("<artifactId>yall</artifactId>\\s*<version>" + Site.TAG + "</version>");
  }
}
