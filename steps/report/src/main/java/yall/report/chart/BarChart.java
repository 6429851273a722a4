package yall.report.chart;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Horizontal bars, each between its name and its figure. */
public final class BarChart {
  private static final int TOP = 38;
  private static final int ROW = 23;
  private static final int LEFT = 146;
  private static final int RIGHT = 322;

  /** {@code reference} is a value to compare with, which is drawn as a diamond. */
  public record Bar(
      String name,
      String figure,
      double from,
      double to,
      Colour colour,
      @Nullable Double reference) {}

  private BarChart() {}

  /** {@code reference} names the diamonds, if there are any. */
  public static String draw(String heading, List<Bar> bars, String reference) {
    double most = Double.MIN_NORMAL;
    for (Bar bar : bars) {
      most = Math.max(most, Math.max(bar.to, bar.reference == null ? 0 : bar.reference));
    }
    Svg svg = new Svg();
    svg.heading(heading);
    double y = TOP;
    for (Bar bar : bars) {
      double x = LEFT + bar.from / most * (RIGHT - LEFT);
      double width = Math.max(1, (bar.to - bar.from) / most * (RIGHT - LEFT));
      svg.text(0, y, StringUtils.abbreviate(bar.name, 22));
      svg.add("rect", "x", x, "y", y - 7, "width", width, "height", 14, "fill", bar.colour.hex());
      if (bar.reference != null) {
        Mark.DIAMOND.draw(svg, LEFT + bar.reference / most * (RIGHT - LEFT), y, Colour.ORANGE);
      }
      svg.text(Svg.PANEL, y, bar.figure, "text-anchor", "end");
      y += ROW;
    }
    if (bars.stream().anyMatch(bar -> bar.reference != null)) {
      Mark.DIAMOND.draw(svg, LEFT + 5, y, Colour.ORANGE);
      svg.label(LEFT + 15, y, reference, "start");
      y += ROW;
    }
    return svg.finish(heading, Svg.PANEL, y - ROW / 2.0);
  }
}
