package yall.europarl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import yall.corpus.Example;

/** The options in experiments/paper.yaml give these examples, whatever the defaults become. */
class PaperRuleTest extends Aligning {
  @Test
  void theSamplesExamplesNeverChange() throws Exception {
    assertThat(digest(asInThePaper(SAMPLE.resolve("europarl"))))
        .isEqualTo("324 rows, b333a24a838f80700877427c03d8bd9cea638fbe1c888a49cf4777a123c94185");
  }

  @Test
  void europarlsExamplesNeverChange() throws Exception {
    assertThat(digest(asInThePaper(corpus("europarl").resolve("europarl-v7.es-en"))))
        .isEqualTo("408 rows, a0e2a118a46c490b8a77f48d3de3f9c6f400f3adba8eed3b46ee23f2e0ab34fb");
  }

  @Test
  void theDefaultsFindHalfAsManyPluralsAgain() throws IOException {
    asInThePaper(corpus("europarl").resolve("europarl-v7.es-en"));
    long paper = stats().labels().getOrDefault("plural", 0L);
    align(corpus("europarl"));
    assertThat(stats().labels().get("plural")).isGreaterThanOrEqualTo(paper * 3 / 2);
  }

  @Test
  void onlyOnePronounCountsAndNothingIsCleaned() throws IOException {
    write("text.en", "You all know .\nYou all know .\nYou know.\nYou know.\n");
    write("text.es", "Ustedes saben.\nUsted sabe.\nUsted, usted sabe.\nYa sabes.\n");
    assertThat(asInThePaper(folder.resolve("text")))
        .extracting(Example::text)
        .containsExactly("You all know .", "You all know .");
    assertThat(stats().dropped())
        .containsEntry("several_pronouns", 1L)
        .containsEntry("no_evidence", 1L);
  }

  private List<Example> asInThePaper(Path stem) throws IOException {
    JsonNode paper = new YAMLMapper().readTree(ROOT.resolve("experiments/paper.yaml").toFile());
    Map<String, String> files = Map.of("english", stem + ".en", "foreign", stem + ".es");
    List<String> options = new ArrayList<>();
    for (var option : paper.at("/domains/europarl/align-europarl").properties()) {
      String name = option.getKey();
      options.add("--" + name + "=" + files.getOrDefault(name, option.getValue().asText()));
    }
    return run(options);
  }

  private static String digest(List<Example> rows) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    rows.forEach(row -> digest.update((row + "\n").getBytes(UTF_8)));
    return rows.size() + " rows, " + HexFormat.of().formatHex(digest.digest());
  }
}
