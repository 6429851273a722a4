package yall.report.chart;

/** A point's shape, so that no chart relies on colour alone. */
public enum Mark {
  DOT("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
  DIAMOND("m0-5l5 5l-5 5l-5-5z"),
  SQUARE("m-3.5-3.5h7v7h-7z"),
  TRIANGLE("m0-4.5l4.5 8h-9z"),
  TICK("m-1-5h2v10h-2z");

  private final String outline;

  Mark(String outline) {
    this.outline = outline;
  }

  void draw(Svg svg, double x, double y, Colour colour) {
    svg.add("path", "d", "M" + Svg.point(x, y) + outline, "fill", colour.hex());
  }
}
