package yall.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static yall.cli.compare.Verdict.Outcome.DIFFERENT;
import static yall.cli.compare.Verdict.Outcome.IDENTICAL;
import static yall.cli.compare.Verdict.Outcome.UNFINISHED;
import static yall.cli.compare.Verdict.Outcome.WITHIN_TOLERANCE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import yall.cli.compare.Verdict.Kind;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.step.Json;

/** A chain of four tasks, whose journals each test changes in the rerun. */
class VerdictsTest {
  private static final List<String> CHAIN = List.of("fetch", "finetune", "evaluate", "report");

  /** What a task's journal is made from. */
  private static final class Done {
    String output = "old";
    String code = "old";
    String hardware = "Xeon";
    double accuracy = 0.80;
  }

  private final Map<String, Done> rerun = unchanged();

  @Test
  void equalBytesAreIdenticalWhateverElseDiffers() throws IOException {
    rerun.values().forEach(task -> task.hardware = "EPYC");
    rerun.get("finetune").code = "new";

    assertThat(verdicts()).extracting(Verdict::outcome).containsOnly(IDENTICAL);
  }

  @Test
  void otherHardwareIsToleratedUpToTheToleranceAndSoIsWhatFollows() throws IOException {
    changeFrom("finetune").hardware = "EPYC";
    rerun.get("evaluate").accuracy = 0.82;

    List<Verdict> verdicts = verdicts();

    assertThat(verdicts)
        .extracting(Verdict::outcome)
        .containsExactly(IDENTICAL, WITHIN_TOLERANCE, WITHIN_TOLERANCE, WITHIN_TOLERANCE);
    assertThat(verdicts.get(3).cause())
        .isEqualTo(new Verdict.Cause(Kind.HARDWARE, "finetune", "hardware Xeon → EPYC"));
    assertThat(verdicts.get(2).compared()).containsExactly("digests", "metrics");
  }

  @Test
  void pastTheToleranceATaskIsDifferent() throws IOException {
    changeFrom("finetune").hardware = "EPYC";
    rerun.get("evaluate").accuracy = 0.779;

    assertThat(verdicts())
        .extracting(Verdict::outcome)
        .containsExactly(IDENTICAL, WITHIN_TOLERANCE, DIFFERENT, DIFFERENT);
    assertThat(verdicts().get(2).differences())
        .contains("accuracy 80.00% → 77.90%: 2.10 points apart");
  }

  @Test
  void theSameHardwareGetsNoTolerance() throws IOException {
    changeFrom("finetune");

    Verdict verdict = verdicts().get(1);

    assertThat(verdict.outcome()).isEqualTo(DIFFERENT);
    assertThat(verdict.cause().evidence()).contains("not deterministic");
  }

  @Test
  void changedCodeIsTheCauseOfItsTaskAndOfThoseAfterIt() throws IOException {
    changeFrom("finetune").code = "new";

    assertThat(verdicts().subList(1, 4))
        .allSatisfy(verdict -> assertThat(verdict.outcome()).isEqualTo(DIFFERENT))
        .extracting(Verdict::cause)
        .containsOnly(new Verdict.Cause(Kind.CODE, "finetune", "the code of finetune old → new"));
  }

  @Test
  void aChangedDownloadIsDataEvenOnOtherHardware() throws IOException {
    changeFrom("fetch");
    rerun.values().forEach(task -> task.hardware = "EPYC");

    assertThat(verdicts())
        .allSatisfy(verdict -> assertThat(verdict.outcome()).isEqualTo(DIFFERENT))
        .extracting(verdict -> verdict.cause().kind())
        .containsOnly(Kind.DATA);
  }

  @Test
  void aTaskThatTheRerunDidNotFinishHasNoOtherVerdict() throws IOException {
    rerun.remove("report");

    assertThat(verdicts().get(3).outcome()).isEqualTo(UNFINISHED);
  }

  private Done changeFrom(String first) {
    CHAIN
        .subList(CHAIN.indexOf(first), CHAIN.size())
        .forEach(name -> rerun.get(name).output = "new");
    return rerun.get(first);
  }

  private List<Verdict> verdicts() throws IOException {
    return Verdicts.of(side(unchanged()), side(rerun), 2);
  }

  private static Map<String, Done> unchanged() {
    Map<String, Done> tasks = new LinkedHashMap<>();
    CHAIN.forEach(name -> tasks.put(name, new Done()));
    return tasks;
  }

  private static Verdicts.Side side(Map<String, Done> chain) {
    List<Task> tasks = new ArrayList<>();
    Map<String, Journal> journals = new HashMap<>();
    List<Input> inputs = List.of();
    List<String> digests = List.of();
    for (Map.Entry<String, Done> entry : chain.entrySet()) {
      String name = entry.getKey();
      Done done = entry.getValue();
      tasks.add(new Task(name, name, Map.of(), inputs, null));
      List<Journal.Metric> metrics =
          name.matches("finetune|evaluate")
              ? List.of(new Journal.Metric("accuracy", 0, done.accuracy, 0))
              : List.of();
      journals.put(
          name,
          new Journal(
              Journal.Status.RAN,
              "key",
              done.code,
              0,
              0L,
              digests,
              Map.of("out", done.output),
              Map.of("hardware", done.hardware),
              metrics,
              null));
      inputs = List.of(new Input("in", null, name, "out"));
      digests = List.of(done.output);
    }
    Run run =
        new Run(1, "id", "test", 0, Json.MAPPER.createObjectNode(), "", Map.of(), Map.of(), tasks);
    return new Verdicts.Side(new Snapshot(run, journals, null), (task, file) -> Optional.empty());
  }
}
