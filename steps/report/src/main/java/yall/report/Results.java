package yall.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.step.InputException;

/** Every model's predictions. Those on one test set are for the same examples, row by row. */
final class Results {
  private final Map<Trial, List<Prediction>> trials = new LinkedHashMap<>();
  private final Map<String, List<Example>> tests = new HashMap<>();

  private Results() {}

  static Results read(Map<String, Path> files, Corpora corpora) throws IOException {
    Results results = new Results();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      results.add(Trial.parse(file.getKey()), file.getValue(), corpora);
    }
    return results;
  }

  private void add(Trial trial, Path file, Corpora corpora) throws IOException {
    List<Prediction> read = PredictionTable.read(file);
    if (read.isEmpty()) {
      throw new InputException(file + " holds no predictions, so it has no accuracy.");
    }
    List<Example> scored = read.stream().map(Prediction::example).toList();
    Map<Part, List<Example>> given = corpora.parts();
    List<Example> test =
        tests.computeIfAbsent(
            trial.test(), name -> given.getOrDefault(new Part(name, "test"), scored));
    if (!test.equals(scored)) {
      throw new InputException(
          "%s holds %s predictions, which are not for the %s examples of %s/test in their order; give the predictions for that set."
              .formatted(file, read.size(), test.size(), trial.test()));
    }
    // All models share one copy of the texts, so that many seeds fit in memory.
    trials.put(
        trial,
        IntStream.range(0, test.size())
            .mapToObj(row -> new Prediction(test.get(row), read.get(row).plural()))
            .toList());
  }

  Map<Trial, List<Prediction>> trials() {
    return trials;
  }

  <T> List<T> distinct(Function<Trial, T> aspect) {
    return trials.keySet().stream().map(aspect).distinct().toList();
  }

  List<TrainingSet> trainingSets() {
    return distinct(Trial::trainingSet);
  }

  List<String> testSets() {
    return distinct(Trial::test);
  }

  List<Example> examples(String test) {
    return Objects.requireNonNull(tests.get(test));
  }

  Measure fairMeasure(String test) {
    return Measure.fairFor(examples(test));
  }

  /** The trials in one cell of Table 3, one for each seed. */
  List<Trial> cell(TrainingSet train, String test) {
    return trials.keySet().stream()
        .filter(trial -> trial.trainingSet().equals(train) && trial.test().equals(test))
        .toList();
  }

  /** The predictions of each seed's model. */
  List<List<Prediction>> seeds(TrainingSet train, String test) {
    return cell(train, test).stream().map(trials::get).toList();
  }

  /** For each seed. */
  List<Marks> marks(TrainingSet train, String test) {
    return marks(train, test, row -> true);
  }

  /** The same on some of the test set's rows, which are counted from 0. */
  List<Marks> marks(TrainingSet train, String test, IntPredicate rows) {
    return seeds(train, test).stream()
        .map(all -> IntStream.range(0, all.size()).filter(rows).mapToObj(all::get).toList())
        .map(Marks::of)
        .toList();
  }
}
