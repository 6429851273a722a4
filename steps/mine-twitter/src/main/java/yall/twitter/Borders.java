package yall.twitter;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import yall.corpus.Resources;

/** The outlines of the states. */
final class Borders {
  private static final int UNITS_PER_DEGREE = 1000;
  private static final List<Ring> RINGS =
      Resources.lines(Borders.class, "borders.tsv").stream().map(Ring::new).toList();

  private Borders() {}

  static Optional<String> stateAt(double latitude, double longitude) {
    return RINGS.stream()
        .filter(ring -> ring.contains(longitude * UNITS_PER_DEGREE, latitude * UNITS_PER_DEGREE))
        .map(ring -> ring.state)
        .findFirst();
  }

  private static final class Ring {
    final String state;

    /** Longitudes and latitudes in turn. The last point is the first again. */
    private final int[] points;

    Ring(String row) {
      String[] cells = row.split("\t", -1);
      state = cells[0];
      points = Arrays.stream(cells[1].split(" ", -1)).mapToInt(Integer::parseInt).toArray();
      for (int i = 2; i < points.length; i++) {
        points[i] += points[i - 2];
      }
    }

    /** A ray from a point inside crosses the ring an odd number of times. */
    boolean contains(double x, double y) {
      boolean inside = false;
      for (int i = 2; i < points.length; i += 2) {
        int x1 = points[i - 2];
        int y1 = points[i - 1];
        int x2 = points[i];
        int y2 = points[i + 1];
        inside ^= (y1 > y) != (y2 > y) && x < x1 + (x2 - x1) * (y - y1) / (y2 - y1);
      }
      return inside;
    }
  }
}
