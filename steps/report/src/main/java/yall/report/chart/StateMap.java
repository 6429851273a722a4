package yall.report.chart;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import yall.report.chart.Outlines.Outline;

/** The United States. A state is filled where the evidence is firm, and gets a dot where not. */
public final class StateMap {
  /** Too small for their codes, which stand off the coast. */
  private static final List<String> SMALL =
      List.of("VT", "NH", "MA", "RI", "CT", "NJ", "DE", "MD", "DC");

  /** Where a state's centre is too near its shore for a label. */
  private static final Map<String, Point> NUDGES =
      Map.of(
          "FL", new Point(12, 6),
          "LA", new Point(-6, -4),
          "MI", new Point(2, 4),
          "CA", new Point(-4, 0),
          "WV", new Point(-3, 0),
          "VA", new Point(7, 2),
          "HI", new Point(-34, 2));

  private static final int KEYS_IN_A_ROW = 3;
  private static final int KEY_HEIGHT = 30;
  private static final String EMPTY = ".13";

  /** {@code counts} stand beside the state's code, and {@code tooltip} spells them out. */
  public record Finding(Colour colour, boolean firm, String counts, String tooltip) {}

  private StateMap() {}

  /** {@code findings} are by postal code, and {@code legend} has the colours' names. */
  public static String draw(
      String heading, Map<String, Finding> findings, Map<String, Colour> legend) {
    Map<String, Outline> outlines = Outlines.read();
    Svg svg = new Svg();
    svg.text(0, 14, StringUtils.abbreviate(heading, 48), "class", "key", "font-weight", "bold");
    outlines.forEach(
        (state, outline) -> {
          Finding finding = findings.get(state);
          boolean firm = finding != null && finding.firm;
          svg.addTitled(
              state + (finding == null ? "" : ": " + finding.tooltip),
              "path",
              "d",
              outline.path(),
              "fill",
              finding != null && firm ? finding.colour.hex() : Colour.GREY.hex(),
              "fill-opacity",
              firm ? "1" : EMPTY,
              "stroke",
              "currentColor",
              "stroke-opacity",
              ".3",
              "stroke-width",
              0.6);
        });
    outlines.forEach(
        (state, outline) -> {
          if (SMALL.contains(state)) {
            labelOffshore(svg, state, outline.centre(), findings.get(state));
          } else {
            label(svg, state, outline.centre(), findings.get(state));
          }
        });

    int keys = 0;
    for (Map.Entry<String, Colour> key : legend.entrySet()) {
      swatch(svg, key(svg, keys++, key.getKey()), key.getValue());
    }
    Point at = key(svg, keys, "thin evidence");
    svg.add("circle", "cx", at.x(), "cy", at.y(), "r", 4, "fill", "none", "stroke", "currentColor");
    return svg.finish(heading, Outlines.WIDTH, at.y() + KEY_HEIGHT / 2.0);
  }

  private static void label(Svg svg, String state, Point centre, @Nullable Finding finding) {
    Point nudge = NUDGES.getOrDefault(state, new Point(0, 0));
    double x = centre.x() + nudge.x();
    double y = centre.y() + nudge.y();
    if (finding == null) {
      svg.text(x, y, state, "font-size", 11, "text-anchor", "middle", "opacity", ".6");
      return;
    }
    if (!finding.firm) {
      Mark.DOT.draw(svg, x - 9, y - 5, finding.colour);
    }
    // Hawaii's code stands in the sea.
    String ink = finding.firm && !state.equals("HI") ? "#111" : "currentColor";
    svg.text(
        x + (finding.firm ? 0 : 5),
        y - 5,
        state,
        "font-size",
        11,
        "text-anchor",
        "middle",
        "fill",
        ink);
    svg.text(
        x,
        y + 6,
        finding.counts,
        "class",
        "counts",
        "font-size",
        8,
        "text-anchor",
        "middle",
        "fill",
        ink);
  }

  private static void labelOffshore(
      Svg svg, String state, Point centre, @Nullable Finding finding) {
    double x = Outlines.WIDTH - 78;
    double y = 112 + 18 * SMALL.indexOf(state);
    svg.gridLine(centre.x(), centre.y(), x - 8, y);
    svg.text(x + 10, y, state, "font-size", 11, "opacity", finding == null ? ".6" : "1");
    if (finding == null) {
      return;
    }
    svg.text(x + 32, y, finding.counts, "class", "counts", "font-size", 8);
    if (finding.firm) {
      swatch(svg, new Point(x, y), finding.colour);
    } else {
      Mark.DOT.draw(svg, x, y, finding.colour);
    }
  }

  private static void swatch(Svg svg, Point at, Colour colour) {
    svg.add(
        "rect", "x", at.x() - 7, "y", at.y() - 7, "width", 14, "height", 14, "fill", colour.hex());
  }

  /** Writes the legend's entry, and returns the place of its sample. */
  private static Point key(Svg svg, int index, String name) {
    int row = index / KEYS_IN_A_ROW;
    Point at =
        new Point(40 + 220 * (index % KEYS_IN_A_ROW), Outlines.HEIGHT + 20 + KEY_HEIGHT * row);
    svg.text(at.x() + 16, at.y(), StringUtils.abbreviate(name, 15), "class", "key");
    return at;
  }
}
