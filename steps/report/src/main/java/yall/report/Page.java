package yall.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;
import yall.corpus.Confusion;

/**
 * Everything that report.html says, in its order.
 *
 * @param note empty if there is none
 * @param experiment the YAML that reproduces the run; empty if it is not known
 */
public record Page(
    String title,
    String note,
    List<String> warnings,
    List<Section> results,
    List<Mistakes> mistakes,
    Map<Trial, Confusion> scores,
    List<Section> data,
    String experiment) {
  public static final String SUBTITLE =
      "Singular or plural \"you\": this run beside Stanovsky and Tamari (W-NUT 2019).";
  public static final String EXPERIMENT_FILE = "experiment.yaml";

  String html() {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html).render("report.jte", this, html);
    return html.toString();
  }
}
