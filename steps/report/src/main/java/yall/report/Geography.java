package yall.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import yall.corpus.Example;
import yall.report.Section.Picture;
import yall.report.Table.Entry;
import yall.report.chart.Colour;
import yall.report.chart.StateMap;

/** The paper's Figure 4: the commonest plural form in each US state. */
final class Geography {
  private static final String TITLE = "Figure 4. The commonest plural form by state";
  private static final String TIE = "a tie";
  private static final List<Colour> COLOURS =
      List.of(Colour.SKY, Colour.ORANGE, Colour.GREEN, Colour.PINK);

  private final List<Picture> pictures = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** A form has the same colour on every map. */
  private final Map<String, Colour> colours = new LinkedHashMap<>();

  private Geography() {}

  static Section section(Corpora corpora) {
    Geography geography = new Geography();
    corpora.domains().forEach(domain -> geography.add(domain, corpora.plurals(domain)));
    if (geography.pictures.isEmpty()) {
      return Section.saying(
          TITLE, "No example has a state. Posts that are mined with their authors' locations do.");
    }
    geography.notes.add(
        "A state is filled if it has %s speakers or more, and more of them use its form than any other (exact McNemar test, p < 0.05). Thin evidence gets only a dot, and a state without posts nothing."
            .formatted(StateUsage.ENOUGH_SPEAKERS));
    return new Section(TITLE, geography.pictures, List.of(), geography.notes, geography.tables);
  }

  private void add(String domain, List<Example> plurals) {
    List<Example> placed = plurals.stream().filter(example -> example.state() != null).toList();
    if (placed.isEmpty()) {
      return;
    }
    List<StateUsage> states = new ArrayList<>();
    placed.stream()
        .collect(groupingBy(each -> Objects.requireNonNull(each.state()), TreeMap::new, toList()))
        .forEach((state, own) -> states.add(StateUsage.of(state, own)));
    pictures.add(map(domain, states, Forms.of(placed)));
    tables.add(table(domain, states));
    StateUsage whole = StateUsage.of("", placed);
    notes.add(
        "In %s, %s of %s plurals have a state: %s."
            .formatted(
                domain,
                Figures.count(placed.size()),
                Figures.count(plurals.size()),
                evidence(whole)));
  }

  private Picture map(String domain, List<StateUsage> states, Forms forms) {
    List<String> leaders = states.stream().flatMap(state -> state.form().stream()).toList();
    Map<String, Colour> legend = new LinkedHashMap<>();
    for (String form : forms.ranked().stream().filter(leaders::contains).toList()) {
      if (colours.size() < COLOURS.size()) {
        colours.putIfAbsent(form, COLOURS.get(colours.size()));
      }
      legend.computeIfAbsent(form, colours::get);
    }

    Map<String, StateMap.Finding> findings = new HashMap<>();
    for (StateUsage state : states) {
      Colour colour = state.form().map(legend::get).orElse(Colour.GREY);
      String tooltip = state.form().orElse(TIE) + ", from " + evidence(state);
      String counts = Figures.brief(state.posts()) + "/" + Figures.brief(state.speakers());
      findings.put(state.state(), new StateMap.Finding(colour, state.firm(), counts, tooltip));
    }
    if (findings.values().stream().anyMatch(finding -> finding.colour() == Colour.GREY)) {
      legend.put("other, or a tie", Colour.GREY);
    }
    String heading = domain + ": commonest form, posts/speakers";
    return new Picture("figure-4-" + domain, StateMap.draw(heading, findings, legend), true);
  }

  private static String evidence(StateUsage usage) {
    return Figures.count(usage.posts(), "post")
        + " by "
        + Figures.count(usage.speakers(), "speaker");
  }

  private static Table table(String domain, List<StateUsage> states) {
    List<Table.Row> rows = new ArrayList<>();
    for (StateUsage state : states) {
      rows.add(
          new Table.Row(
              state.state(),
              List.of(
                  Entry.of(state.form().orElse(TIE)),
                  Entry.of(state.posts()),
                  Entry.of(state.speakers()),
                  Entry.of(state.firm() ? "firm" : "thin"))));
    }
    List<String> columns = List.of("form", "posts", "speakers", "evidence");
    String title = "Posts and speakers of " + domain + " by state";
    return new Table("states-" + domain, title, "state", columns, rows, List.of());
  }
}
