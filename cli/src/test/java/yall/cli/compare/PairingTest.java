package yall.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.corpus.Prediction;
import yall.corpus.PredictionTable;
import yall.runner.record.Cell;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.step.Json;
import yall.step.Sha256;

class PairingTest {
  @TempDir Path folder;

  /** A model that is right on the rows {@code from} up to {@code to}, of 40 with these ids. */
  private record Model(String train, long seed, String ids, int from, int to) {}

  @Test
  void onlyTheRowsOnWhichTwoModelsDisagreeCount() throws IOException {
    Pairing.Found found =
        Pairing.of(run(new Model("a", 1, "e", 0, 20)), run(new Model("a", 1, "e", 2, 30)));

    // 2 x (1 + 12 + 66) / 2^12
    assertThat(found.tests())
        .singleElement()
        .hasToString("a1: +20.00 points (10 gained, 2 lost of 40), p = 0.039");
    assertThat(found.skipped()).isEmpty();
  }

  @Test
  void modelsMeetTheirLikesOrElseTheClosest() throws IOException {
    Verdicts.Side before = run(new Model("a", 1, "e", 0, 1), new Model("b", 1, "e", 0, 2));
    Verdicts.Side moreSeeds = run(new Model("b", 1, "e", 0, 3), new Model("b", 2, "e", 0, 4));
    Verdicts.Side otherSeed = run(new Model("b", 2, "e", 0, 4));

    assertThat(Pairing.of(before, moreSeeds).tests())
        .extracting(test -> test.before() + test.after())
        .containsExactly("b1b1");
    assertThat(Pairing.of(before, otherSeed).tests())
        .extracting(test -> test.before() + test.after())
        .containsExactly("b1b2");
  }

  @Test
  void otherExamplesAndAbsentFilesGetNoTestAndEqualPredictionsNoLine() throws IOException {
    Verdicts.Side before = run(new Model("a", 1, "e", 0, 20));
    Verdicts.Side other = run(new Model("a", 1, "other", 0, 30));
    Verdicts.Side away = new Verdicts.Side(other.record(), (task, file) -> Optional.empty());

    assertThat(Pairing.of(before, other))
        .isEqualTo(new Pairing.Found(List.of(), List.of("a1: no test, since the examples differ")));
    assertThat(Pairing.of(before, away).skipped()).singleElement().asString().contains("lacks");
    assertThat(Pairing.of(before, before)).isEqualTo(new Pairing.Found(List.of(), List.of()));
  }

  private Verdicts.Side run(Model... models) throws IOException {
    Path files = Files.createTempDirectory(folder, "run");
    List<Task> tasks = new ArrayList<>();
    Map<String, Journal> journals = new HashMap<>();
    for (Model model : models) {
      String name = model.train + model.seed;
      Path file = files.resolve(name);
      PredictionTable.write(file, IntStream.range(0, 40).mapToObj(i -> row(model, i)).toList());
      Cell cell = new Cell(model.train, model.seed, "test");
      tasks.add(new Task(name, "evaluate", Map.of(), List.of(), cell));
      Map<String, String> outputs = Map.of("predictions.arrow", Sha256.of(file));
      journals.put(
          name,
          new Journal(
              Journal.Status.RAN,
              "key",
              "code",
              0,
              0L,
              List.of(),
              outputs,
              Map.of(),
              List.of(),
              null));
    }
    Run run =
        new Run(1, "id", "test", 0, Json.MAPPER.createObjectNode(), "", Map.of(), Map.of(), tasks);
    return new Verdicts.Side(
        new Snapshot(run, journals, null), (task, file) -> Optional.of(files.resolve(task.name())));
  }

  private static Prediction row(Model model, int i) {
    Example example =
        new Example(model.ids + i, "d", "you", 0, 3, Plurality.PLURAL, "you", null, null, "f:1");
    return new Prediction(example, model.from <= i && i < model.to ? 1 : 0);
  }
}
