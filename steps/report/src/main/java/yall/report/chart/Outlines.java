package yall.report.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import yall.corpus.Resources;

/** The states' borders in Albers' equal-area projection, with Alaska and Hawaii moved in. */
final class Outlines {
  static final int WIDTH = 740;
  static final int HEIGHT = 470;

  /** Points that are closer than this on the map add bytes and no detail. */
  private static final double GRAIN = 0.9;

  private static final Albers MAINLAND = new Albers(-96, 38, 29.5, 45.5, 900, 345, 252);
  private static final Map<String, Albers> INSETS =
      Map.of(
          "AK", new Albers(-154, 62, 55, 65, 310, 92, 408),
          "HI", new Albers(-157, 20.5, 8, 18, 900, 222, 434));

  /** A state's path, and the centre of its largest part. */
  record Outline(String path, Point centre) {}

  /** The point at {@code longitude} and {@code latitude} lands on {@code x} and {@code y}. */
  private record Albers(
      double longitude,
      double latitude,
      double southParallel,
      double northParallel,
      double scale,
      double x,
      double y) {

    Point project(double east, double north) {
      // The Aleutians cross the date line.
      double angle = cone() * Math.toRadians((east > 0 ? east - 360 : east) - longitude);
      return new Point(
          x + scale * radius(north) * StrictMath.sin(angle),
          y + scale * (radius(north) * StrictMath.cos(angle) - radius(latitude)));
    }

    private double cone() {
      return (sine(southParallel) + sine(northParallel)) / 2;
    }

    private double radius(double north) {
      double constant = 1 + sine(southParallel) * sine(northParallel);
      return Math.sqrt(constant - 2 * cone() * sine(north)) / cone();
    }

    private static double sine(double degrees) {
      return StrictMath.sin(Math.toRadians(degrees));
    }
  }

  private Outlines() {}

  /** By postal code. */
  static Map<String, Outline> read() {
    Map<String, List<List<Point>>> rings = new TreeMap<>();
    for (String row : Resources.lines(Outlines.class, "borders.tsv")) {
      String[] cells = row.split("\t", -1);
      rings
          .computeIfAbsent(cells[0], state -> new ArrayList<>())
          .add(ring(cells[1].split(" ", -1), INSETS.getOrDefault(cells[0], MAINLAND)));
    }
    Map<String, Outline> outlines = new TreeMap<>();
    rings.forEach((state, parts) -> outlines.put(state, outline(parts)));
    return outlines;
  }

  /** From steps in longitude and latitude, in thousandths of a degree. */
  private static List<Point> ring(String[] steps, Albers projection) {
    List<Point> points = new ArrayList<>();
    int east = 0;
    int north = 0;
    for (int i = 0; i < steps.length; i += 2) {
      east += Integer.parseInt(steps[i]);
      north += Integer.parseInt(steps[i + 1]);
      Point point = projection.project(east / 1000.0, north / 1000.0);
      Point last = points.isEmpty() ? null : points.get(points.size() - 1);
      if (last == null || StrictMath.hypot(point.x() - last.x(), point.y() - last.y()) >= GRAIN) {
        points.add(point);
      }
    }
    return points;
  }

  private static Outline outline(List<List<Point>> rings) {
    StringBuilder path = new StringBuilder();
    Point centre = rings.get(0).get(0);
    double largest = 0;
    for (List<Point> ring : rings.stream().filter(points -> points.size() > 2).toList()) {
      double area = 0;
      double x = 0;
      double y = 0;
      for (int i = 0; i < ring.size(); i++) {
        Point one = ring.get(i);
        Point next = ring.get((i + 1) % ring.size());
        double cross = one.x() * next.y() - next.x() * one.y();
        area += cross / 2;
        x += (one.x() + next.x()) * cross / 6;
        y += (one.y() + next.y()) * cross / 6;
        path.append(i == 0 ? "M" : " ").append(Svg.point(one.x(), one.y()));
      }
      path.append('z');
      if (Math.abs(area) > largest) {
        largest = Math.abs(area);
        centre = new Point(x / area, y / area);
      }
    }
    return new Outline(path.toString(), centre);
  }
}
