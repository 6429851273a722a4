package yall.europarl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.step.Progress;

/** The options in experiments/paper.yaml give these examples, whatever the defaults become. */
class PaperRuleTest {
  private static final Path ROOT = Path.of(System.getProperty("yall.root"));

  @TempDir Path out;

  @Test
  void theSamplesExamplesNeverChange() throws Exception {
    assertThat(digest(align(ROOT.resolve("experiments/sample/europarl"))))
        .isEqualTo("324 rows, b333a24a838f80700877427c03d8bd9cea638fbe1c888a49cf4777a123c94185");
  }

  @Test
  void europarlsExamplesNeverChange() throws Exception {
    Path data = Path.of(System.getenv().getOrDefault("YALL_TEST_DATA", ROOT + "/../shared/data"));
    assumeTrue(Files.isDirectory(data));
    assertThat(digest(align(data.resolve("europarl/europarl-v7.es-en"))))
        .isEqualTo("408 rows, a0e2a118a46c490b8a77f48d3de3f9c6f400f3adba8eed3b46ee23f2e0ab34fb");
  }

  private List<Example> align(Path stem) throws IOException {
    JsonNode paper = new YAMLMapper().readTree(ROOT.resolve("experiments/paper.yaml").toFile());
    Map<String, String> files = Map.of("english", stem + ".en", "foreign", stem + ".es");
    List<String> options = new ArrayList<>();
    for (var option : paper.at("/domains/europarl/align-europarl").properties()) {
      String name = option.getKey();
      options.add("--" + name + "=" + files.getOrDefault(name, option.getValue().asText()));
    }
    CommandLine.populateCommand(new AlignEuroparl(), options.toArray(String[]::new))
        .run(out, Progress.SILENT);
    return ExampleTable.read(out.resolve(ExampleTable.FILE));
  }

  private static String digest(List<Example> rows) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    rows.forEach(row -> digest.update((row + "\n").getBytes(UTF_8)));
    return rows.size() + " rows, " + HexFormat.of().formatHex(digest.digest());
  }
}
