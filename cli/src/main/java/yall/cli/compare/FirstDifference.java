package yall.cli.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.runner.record.Journal.Metric;

/** Finds the place where two outputs part. */
final class FirstDifference {
  private FirstDifference() {}

  /** Of two files of one name, whose bytes differ. */
  static String inFiles(Path before, Path after) throws IOException {
    String name = after.getFileName().toString();
    Optional<String> place = Optional.empty();
    if (name.equals("predictions.arrow")) {
      place = inPredictions(PredictionTable.read(before), PredictionTable.read(after));
    } else if (name.endsWith(".arrow")) {
      place = inExamples(ExampleTable.read(before), ExampleTable.read(after));
    } else if (name.matches(".*\\.(json|html)")) {
      place =
          mismatch(Files.readAllLines(before), Files.readAllLines(after))
              .map(i -> "first at line " + (i + 1));
    }
    return place.isPresent() ? place.get() : "first at byte " + (Files.mismatch(before, after) + 1);
  }

  /** Leaves out the metrics that measure time, which never repeat. */
  static Optional<String> inMetrics(List<Metric> before, List<Metric> after) {
    Map<String, String> was = points(before);
    Map<String, String> is = points(after);
    return was.keySet().stream()
        .filter(point -> !Objects.equals(was.get(point), is.get(point)))
        .findFirst()
        .map(point -> new Change(point, was.get(point), is.get(point)).toString());
  }

  private static Map<String, String> points(List<Metric> metrics) {
    Map<String, String> points = new LinkedHashMap<>();
    for (Metric metric : metrics) {
      if (!metric.name().contains("second")) {
        String step = metric.step() == 0 ? "" : " at step " + metric.step();
        points.put(metric.name() + step, Double.toString(metric.value()));
      }
    }
    return points;
  }

  private static Optional<String> inExamples(List<Example> before, List<Example> after) {
    return mismatch(before, after)
        .map(
            row ->
                "first at row %s, from %s; %s → %s rows"
                    .formatted(
                        row + 1,
                        (row < before.size() ? before : after).get(row).source(),
                        before.size(),
                        after.size()));
  }

  private static Optional<String> inPredictions(List<Prediction> before, List<Prediction> after) {
    Optional<String> examples =
        inExamples(
            before.stream().map(Prediction::example).toList(),
            after.stream().map(Prediction::example).toList());
    if (examples.isPresent()) {
      return examples;
    }
    long flipped =
        IntStream.range(0, before.size())
            .filter(row -> before.get(row).predicted() != after.get(row).predicted())
            .count();
    return mismatch(before, after)
        .map(
            row ->
                "first at row %s: plural %s → %s; %s of %s labels changed"
                    .formatted(
                        row + 1,
                        before.get(row).plural(),
                        after.get(row).plural(),
                        flipped,
                        before.size()));
  }

  private static <T> Optional<Integer> mismatch(List<T> before, List<T> after) {
    return Optional.of(Arrays.mismatch(before.toArray(), after.toArray())).filter(i -> i >= 0);
  }
}
