package yall.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.corpus.PluralForms;
import yall.report.Section.Picture;
import yall.report.Table.Entry;
import yall.report.chart.BarChart;
import yall.report.chart.BarChart.Bar;
import yall.report.chart.Colour;

/** The paper's Figure 3: which forms the plurals had. */
final class FormShares {
  private static final String TITLE = "Figure 3. Plural forms";

  private FormShares() {}

  static Section section(Corpora corpora) {
    List<Picture> pictures = new ArrayList<>();
    List<Table> tables = new ArrayList<>();
    for (String domain : corpora.domains()) {
      List<Example> plurals = corpora.plurals(domain);
      Forms forms = Forms.of(plurals);
      if (!Set.of(PluralForms.YOU).containsAll(forms.ranked())) {
        pictures.add(picture(domain, forms, plurals.size()));
        tables.add(table(domain, forms, plurals.size()));
      }
    }
    if (pictures.isEmpty()) {
      return Section.saying(TITLE, "No table records which form its plurals had.");
    }
    String note = "The evidence for each plural label, over all splits.";
    return new Section(TITLE, pictures, List.of(), List.of(note), tables);
  }

  private static Picture picture(String domain, Forms forms, long total) {
    List<Bar> bars = new ArrayList<>();
    long rest = total;
    for (String form : forms.named()) {
      bars.add(bar(form, forms.count(form), total, Paper.share(domain, form).orElse(null)));
      rest -= forms.count(form);
    }
    if (rest > 0) {
      bars.add(bar("other forms", rest, total, null));
    }
    String heading = "%s: %s plurals".formatted(domain, Figures.count(total));
    return new Picture("figure-3-" + domain, BarChart.draw(heading, bars, "paper"), false);
  }

  private static Bar bar(String name, long count, long total, @Nullable Double paper) {
    double share = 100.0 * count / total;
    return new Bar(name, Figures.points(share) + "%", 0, share, Colour.BLUE, paper);
  }

  private static Table table(String domain, Forms forms, long total) {
    List<Table.Row> rows = new ArrayList<>();
    for (String form : forms.ranked()) {
      Entry share =
          Entry.of(Figures.percent((double) forms.count(form) / total))
              .beside(Paper.share(domain, form).map(Figures::points).orElse(""), "");
      rows.add(new Table.Row(form, List.of(Entry.of(forms.count(form)), share)));
    }
    List<String> columns = List.of("examples", "share (%)");
    return new Table(
        "forms-" + domain, "Plural forms in " + domain, "form", columns, rows, List.of());
  }
}
