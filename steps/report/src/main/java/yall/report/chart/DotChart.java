package yall.report.chart;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** On each row one value with its interval, and the values that it is compared with. */
public final class DotChart {
  private static final int TOP = 28;
  private static final int ROW = 56;
  private static final int MARGIN = 14;

  public record Key(String name, Mark mark, Colour colour) {
    /** Grey marks get a line of their own. */
    private boolean minor() {
      return colour == Colour.GREY;
    }
  }

  public record Rival(Key key, double value) {}

  public record Row(
      String name, String figure, double value, double low, double high, List<Rival> rivals) {

    private DoubleStream values() {
      return DoubleStream.concat(
          DoubleStream.of(low, high), rivals.stream().mapToDouble(Rival::value));
    }
  }

  private DotChart() {}

  /** The axis spans {@code scale}'s rows, so that several charts can have the same one. */
  public static String draw(String heading, Key own, List<Row> rows, List<Row> scale) {
    Axis axis =
        new Axis(scale.stream().flatMapToDouble(Row::values), 0, MARGIN, Svg.PANEL - MARGIN);
    double bottom = TOP + ROW * rows.size();
    Svg svg = new Svg();
    svg.heading(heading);
    axis.number(svg, bottom + 10);
    double y = TOP + 10;
    for (Row row : rows) {
      axis.rule(svg, y + 10, y + 39);
      svg.text(0, y, StringUtils.abbreviateMiddle(row.name, "...", 42));
      svg.text(Svg.PANEL, y, row.figure, "text-anchor", "end", "font-weight", "bold");
      for (Rival rival : row.rivals) {
        double line = y + (rival.key.minor() ? 31 : 18);
        rival.key.mark.draw(svg, axis.place(rival.value), line, rival.key.colour);
      }
      String interval =
          "M"
              + Svg.point(axis.place(row.low), y + 18)
              + "L"
              + Svg.point(axis.place(row.high), y + 18);
      svg.add("path", "d", interval, "stroke", own.colour.hex(), "stroke-width", 2);
      own.mark.draw(svg, axis.place(row.value), y + 18, own.colour);
      y += ROW;
    }
    legend(svg, own, rows, bottom + 36);
    return svg.finish(heading, Svg.PANEL, bottom + 46);
  }

  private static void legend(Svg svg, Key own, List<Row> rows, double y) {
    var rivals = rows.stream().flatMap(row -> row.rivals.stream()).map(Rival::key).distinct();
    double x = MARGIN;
    for (Key key : Stream.concat(Stream.of(own), rivals).toList()) {
      key.mark.draw(svg, x, y, key.colour);
      svg.label(x + 9, y, key.name, "start");
      x += 28 + 7.5 * key.name.length();
    }
  }
}
