package yall.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import yall.corpus.Example;

/** The figures about the data, and the files that hold tables and figures. */
class FiguresTest extends Reporting {
  private final List<Example> posts = new ArrayList<>();

  private void speakers(String state, String form, int speakers, int postsEach) {
    for (int i = 0; i < speakers * postsEach; i++) {
      posts.add(example(posts.size(), "you", true, form, state + form + i % speakers, state));
    }
  }

  @Test
  void aStateIsFilledOnlyIfEnoughPeopleClearlyPreferItsForm() throws IOException {
    speakers("TX", "y'all", 12, 2);
    speakers("TX", "you guys", 2, 1);
    speakers("OH", "you guys", 7, 1); // Too close.
    speakers("OH", "y'all", 5, 1);
    speakers("WY", "y'all", 9, 9); // Too few.
    speakers("NE", "you all", 1, 30); // One person outposts the rest.
    speakers("NE", "you guys", 12, 1);
    speakers("UT", "y'all", 1, 1);
    speakers("UT", "you all", 1, 1);
    table("twitter/train", posts);
    predictions("twitter/twitter/1", 1, 2);

    assertThat(report()).isZero();

    assertThat(rows("states-twitter"))
        .containsExactly(
            "NE you all 42 13 thin",
            "OH you guys 12 12 thin",
            "TX y'all 26 14 firm",
            "UT a tie 2 2 thin",
            "WY y'all 81 9 thin");
    assertThat(page().select("#svg-figure-4-twitter path > title")).hasSize(51);
    assertThat(page().select("#svg-figure-4-twitter path[fill-opacity=1] > title").eachText())
        .containsExactly("TX: y'all, from 26 posts by 14 speakers");
    assertThat(page().select("#svg-figure-4-twitter text").eachText())
        .containsSequence("TX", "26/14");
  }

  @Test
  void formsAreCountedOverThePluralsOfAllSplits() throws IOException {
    speakers(null, "y'all", 3, 1);
    table("twitter/train", posts);
    table("twitter/dev", List.of(example(8), example(9, "you", true, "yinz", null, null)));
    predictions("twitter/twitter/1", 1, 2);

    assertThat(report()).isZero();

    assertThat(rows("forms-twitter")).containsExactly("y'all 3 75.0 paper 26.1", "yinz 1 25.0");
    assertThat(page().text()).contains("No example has a state");
  }

  @Test
  void theFunnelFollowsTheRecordsThroughEachStep() throws IOException {
    table("a/test", 2);
    predictions("a/a/1", 1, 2);
    stats("mined", "a/train", 1500, Map.of("no_you", 900, "garbled", 0, "blank", 50));
    stats("mined", "a/test", 500, Map.of("no_you", 100));
    stats("split", "a", 550, Map.of("surplus", 0));
    stats("removed", "a", 500, Map.of("held_out", 7));

    assertThat(report()).isZero();

    assertThat(rows("funnel-a"))
        .containsExactly(
            "records read 2,000",
            "no you -1,000",
            "blank -50",
            "examples 950",
            "also in dev or test -7",
            "after decontaminate 943");
  }

  @Test
  void table3ComesAsCsvWithNumbersAndAsLatex() throws IOException {
    table("europarl/test", 10);
    predictions("europarl/europarl/1", 5, 10);
    predictions("europarl/europarl/2", 9, 10);

    assertThat(report("--released=europarl")).isZero();

    assertThat(file("tables/table-3.csv").lines())
        .containsExactly(
            "row,column,value,spread,low,high,paper,difference,remark",
            "\"europarl\",\"tested on europarl\",70.0,28.3,39.7,89.2,77.1,-7.1,");
    assertThat(file("tables/table-3.tex"))
        .contains(
            """
            {europarl} & \\begin{tabular}[t]{@{}r@{}}{70.0 $\\pm$ 28.3}\\\\{\\scriptsize 39.7--89.2}\
            \\\\{\\scriptsize paper 77.1, $-7.1$}\\end{tabular} \\\\
            """,
            "\\caption{Accuracy (\\%). Mean and");
  }

  @Test
  void inLatexALongNameIsBrokenAndNoPairBecomesALigature() throws IOException {
    table("a/test", 2);
    predictions("twitter+europarl+subtitles+[chats]/a/1", 1, 2);
    predictions("a---b?`/a/1", 1, 2);

    assertThat(report()).isZero();

    assertThat(file("tables/table-3.tex"))
        .contains("{twitter+europarl+subtitles+}\\\\{[chats]}", "{a-{}-{}-b?{}`}");
  }

  @Test
  void aStrangersTextIsNoFormulaNoCommandAndNoMarkup() throws Exception {
    assertThat(everySection("=1&\\input{x}%</text>\1")).isZero();

    assertThat(file("tables/forms-twitter.csv")).contains("\"'=1&").doesNotContain("\"=1");
    assertThat(file("tables/forms-twitter.tex"))
        .contains("=1\\&\\textbackslash{}input\\{x\\}\\%\\textless{}/text")
        .doesNotContain("\\input");
    var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    List<String> figures = outputs().keySet().stream().filter(f -> f.endsWith(".svg")).toList();
    assertThat(figures).hasSameSizeAs(page().select("figure")).hasSize(14);
    for (String figure : figures) {
      var svg = parser.parse(folder.resolve("out").resolve(figure).toFile()).getDocumentElement();
      assertThat(svg.getAttribute("xmlns")).isEqualTo("http://www.w3.org/2000/svg");
      // MLflow shows an image without a size as nothing.
      assertThat(svg.getAttribute("viewBox"))
          .isEqualTo("0 0 " + svg.getAttribute("width") + " " + svg.getAttribute("height"));
    }
  }

  @Test
  void aDomainsNameCannotLeadAFileOutOfItsFolder() throws IOException {
    table("a/test", 2);
    predictions("a/..\\A/1", 1, 2);
    predictions("a/..\\B/1", 1, 2);

    assertThat(report()).isZero();

    assertThat(outputs().keySet())
        .filteredOn(name -> name.contains("parts"))
        .hasSize(4)
        .allMatch(name -> name.matches("tables/parts-_+-[0-9a-f]{8}\\.(csv|tex)"));
  }

  @Test
  void equalInputsGiveEqualBytesInAnyLocale() throws IOException {
    assertThat(everySection("Ii")).isZero();
    Map<String, String> first = outputs();
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(report("--note=Ii", "--recipe=Ii", "--experiment=Ii", "--released=twitter"))
          .isZero();
    } finally {
      Locale.setDefault(usual);
    }

    assertThat(outputs()).isEqualTo(first);
    assertThat(first.values()).noneMatch(content -> content.contains(folder.toString()));
  }

  private Map<String, String> outputs() throws IOException {
    Path out = folder.resolve("out");
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(out)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(out.relativize(file).toString(), Files.readString(file));
      }
    }
    return files;
  }
}
