package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.NodeList;
import yall.runner.Steps;

/** The rules that keep each step's image small and its cache key independent of other code. */
class ModulesTest {
  private static final Path ROOT = Path.of(System.getProperty("yall.root"));

  /** Each module's declared dependencies, as yall's module names or other projects' group ids. */
  private static final Map<String, List<String>> DECLARED = new HashMap<>();

  private static final List<String> STEPS = new ArrayList<>();

  @BeforeAll
  static void readPoms() throws Exception {
    for (String module : select(ROOT, "/project/modules/module")) {
      Path folder = ROOT.resolve(module);
      String shipped = "/project/dependencies/dependency[not(scope='test')]";
      String names = shipped + "[groupId='yall']/artifactId | " + shipped + "/groupId[.!='yall']";
      String name = "yall-" + folder.getFileName();
      DECLARED.put(name, select(folder, names));
      if (module.matches("steps/[^/]+")) {
        STEPS.add(name);
      }
    }
  }

  @Test
  void everyStepModuleProvidesTheStepThatItIsNamedAfter() {
    assertThat(Steps.load().all())
        .extracting(step -> "yall-" + step.name())
        .containsExactlyInAnyOrderElementsOf(STEPS);
  }

  @Test
  void onlyTheCliDependsOnAStepOrOnTheRunnerAndNothingOnTheCli() {
    for (String step : STEPS) {
      assertThat(reaching(step)).as("modules that use %s", step).containsExactly("yall-cli");
    }
    assertThat(reaching("yall-runner")).containsExactly("yall-cli");
    assertThat(reaching("yall-predict")).containsExactly("yall-cli");
    assertThat(reaching("yall-cli")).isEmpty();
  }

  @Test
  void onlyTheModelTouchesDjlAndOnlyModelStepsCarryIt() {
    assertThat(DECLARED.keySet())
        .filteredOn(module -> DECLARED.get(module).stream().anyMatch(d -> d.startsWith("ai.djl")))
        .containsExactly("yall-model");
    assertThat(reaching("yall-model"))
        .containsExactly("yall-cli", "yall-evaluate", "yall-finetune", "yall-predict");
  }

  @Test
  void nothingButTheCliMayTouchKubernetes() {
    assertThat(reaching("io.fabric8")).isSubsetOf("yall-cli");
  }

  /** The modules that depend on this, directly or not. */
  private static Set<String> reaching(String dependency) {
    Set<String> modules = new TreeSet<>();
    DECLARED.forEach(
        (module, dependencies) -> {
          if (dependencies.contains(dependency)) {
            modules.add(module);
            modules.addAll(reaching(module));
          }
        });
    return modules;
  }

  private static List<String> select(Path module, String path) throws Exception {
    File pom = module.resolve("pom.xml").toFile();
    var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pom);
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      texts.add(nodes.item(i).getTextContent());
    }
    return texts;
  }
}
