package yall.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;
import yall.corpus.Confusion;

/**
 * Everything that the report says.
 *
 * @param note empty if there is none
 * @param candidates empty unless the run is a sweep
 */
public record Page(
    String title,
    String note,
    List<Table> tables,
    List<Candidate> candidates,
    Map<Trial, Confusion> scores) {
  public static final String SUBTITLE =
      "Singular or plural \"you\": this run beside Stanovsky and Tamari (W-NUT 2019).";

  String html() {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html).render("report.jte", this, html);
    return html.toString();
  }
}
