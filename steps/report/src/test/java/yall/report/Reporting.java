package yall.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.step.Json;
import yall.step.StepCommand;

/** Writes the step's inputs, runs it, and reads what it wrote. */
abstract class Reporting {
  @TempDir Path folder;
  private final List<String> args = new ArrayList<>();

  /** Singular at even places, plural at odd ones. */
  static Example example(int place) {
    return example(place, "you", place % 2 == 1, "you", null, null);
  }

  /** The target is the text's first "you". */
  static Example example(
      int place, String text, boolean plural, String form, String speaker, String state) {
    Plurality label = plural ? Plurality.PLURAL : Plurality.SINGULAR;
    int start = text.indexOf("you");
    return new Passage(text, start, start + 3)
        .toExample("e" + place, "d", label, form, speaker, state, "f:" + place);
  }

  void table(String key, int size) throws IOException {
    table(key, IntStream.range(0, size).mapToObj(Reporting::example).toList());
  }

  void table(String key, List<Example> examples) throws IOException {
    ExampleTable.write(input("table", key), examples);
  }

  /** The first {@code correct} predictions are right, and the others wrong. */
  void predictions(String key, int correct, int size) throws IOException {
    predictions(
        key,
        IntStream.range(0, size)
            .mapToObj(i -> new Prediction(example(i), (i % 2 == 1) == (i < correct) ? 1 : 0))
            .toList());
  }

  void predictions(String key, List<Prediction> predictions) throws IOException {
    PredictionTable.write(input("predictions", key), predictions);
  }

  /** Dev has 1,000 examples and is checked every 10 steps. The last check is kept. */
  void training(String key, double loss, double... accuracies) throws IOException {
    List<Map<String, Object>> checks = new ArrayList<>();
    for (double accuracy : accuracies) {
      checks.add(Map.of("step", 10 * (checks.size() + 1), "accuracy", accuracy, "loss", loss));
    }
    Json.write(
        input("training", key),
        Map.of("dev_examples", 1000, "kept", checks.get(checks.size() - 1), "checks", checks));
  }

  void stats(String option, String key, long records, Map<String, Integer> dropped)
      throws IOException {
    long kept = records - dropped.values().stream().mapToLong(Integer::longValue).sum();
    Json.write(input(option, key), Map.of("records", records, "kept", kept, "dropped", dropped));
  }

  private Path input(String option, String key) {
    Path file = folder.resolve("input-" + args.size());
    args.add("--" + option + "=" + key + "=" + file);
    return file;
  }

  int report(String... more) {
    List<String> all = new ArrayList<>(args);
    all.addAll(List.of("--title=mine", "--out=" + folder.resolve("out")));
    all.addAll(List.of(more));
    return StepCommand.of(new Report()).execute(all.toArray(String[]::new));
  }

  String file(String name) throws IOException {
    return Files.readString(folder.resolve("out").resolve(name));
  }

  String text() throws IOException {
    return file("report.txt");
  }

  Document page() throws IOException {
    return Jsoup.parse(file("report.html"));
  }

  List<String> rows(String table) throws IOException {
    return page().getElementById(table).select("tbody tr").eachText();
  }

  List<String> accuracies() throws IOException {
    return page().select("#table-3 td").eachText();
  }

  /** A report with every section, in which each text that a stranger can write is {@code text}. */
  int everySection(String text) throws IOException {
    List<Example> posts =
        IntStream.range(0, 60)
            .mapToObj(
                i ->
                    example(
                        i, text + " you " + text, i % 3 > 0, text, "s" + i, i < 50 ? "TX" : text))
            .toList();
    for (String domain : List.of("twitter", "europarl")) {
      table(domain + "/train", posts);
      table(domain + "/test", posts);
      stats("mined", domain, 1_234_567, Map.of(text, 1_234_000));
    }
    for (String train : List.of("twitter", "europarl", "twitter+europarl")) {
      for (int seed = 1; seed <= 2; seed++) {
        float plural = seed == 1 ? 0.1f : 0.6f;
        training(train + "/" + seed + "/1", 0.6, 0.5, 0.3 + 0.2 * seed);
        for (String test : List.of("twitter", "europarl")) {
          String key = train + "/" + test + "/" + seed + "/1";
          predictions(key, posts.stream().map(post -> new Prediction(post, plural)).toList());
        }
      }
    }
    return report(
        "--note=" + text, "--recipe=" + text, "--experiment=" + text, "--released=twitter");
  }
}
