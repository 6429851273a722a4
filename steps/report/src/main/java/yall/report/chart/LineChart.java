package yall.report.chart;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.DoubleStream;

/** Curves that start from x = 0, with one point of each picked out. */
public final class LineChart {
  private static final int TOP = 34;
  private static final int BOTTOM = 154;
  private static final int LEFT = 42;
  private static final int RIGHT = Svg.PANEL - 22;

  /** A curve that is {@code flagged} is red and dashed. */
  public record Curve(String name, List<Point> points, Point picked, boolean flagged) {}

  private LineChart() {}

  /** Ticks up the side are at least ten to the power of {@code finest} apart. */
  public static String draw(String heading, String across, List<Curve> curves, int finest) {
    List<Point> all = curves.stream().flatMap(curve -> curve.points.stream()).toList();
    DoubleStream xs = DoubleStream.concat(DoubleStream.of(0), all.stream().mapToDouble(Point::x));
    Axis x = new Axis(xs, 0, LEFT, RIGHT);
    Axis y = new Axis(all.stream().mapToDouble(Point::y), finest, BOTTOM, TOP);

    Svg svg = new Svg();
    svg.heading(heading);
    x.rule(svg, BOTTOM, BOTTOM + 4);
    x.number(svg, BOTTOM + 16);
    svg.label((LEFT + RIGHT) / 2.0, BOTTOM + 33, across, "middle");
    for (BigDecimal tick : y.ticks()) {
      double at = y.place(tick.doubleValue());
      svg.gridLine(LEFT, at, RIGHT, at);
      svg.label(LEFT - 6, at, tick.toPlainString(), "end");
    }
    for (Curve curve : curves) {
      Colour colour = curve.flagged ? Colour.RED : Colour.BLUE;
      String path =
          curve.points.stream()
              .map(point -> Svg.point(x.place(point.x()), y.place(point.y())))
              .collect(joining("L", "M", ""));
      String dashes = curve.flagged ? "5 3" : "none";
      svg.addTitled(
          curve.name,
          "path",
          "d",
          path,
          "fill",
          "none",
          "stroke",
          colour.hex(),
          "stroke-width",
          1.8,
          "stroke-dasharray",
          dashes);
      Mark.DOT.draw(svg, x.place(curve.picked.x()), y.place(curve.picked.y()), colour);
    }
    return svg.finish(heading, Svg.PANEL, BOTTOM + 43);
  }
}
