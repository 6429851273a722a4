package yall.cli.compare;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import yall.runner.Forecast;
import yall.runner.StepType;
import yall.runner.Steps;
import yall.runner.record.Input;
import yall.runner.record.Journal;
import yall.runner.record.RunView;
import yall.runner.record.Task;

/** Says why a task is not stored, by comparing it with its namesake in an earlier run. */
public final class Reasons {
  private final Steps steps;
  private final List<RunView> earlier;

  /** {@code earlier} holds the runs to compare with, the most telling first. */
  public Reasons(Steps steps, List<RunView> earlier) {
    this.steps = steps;
    this.earlier = earlier;
  }

  /** Whether the task will run, or only may, and why. */
  public record Outlook(
      String name, String step, String status, @Nullable String key, String reason) {}

  public Outlook outlook(Forecast forecast) throws IOException {
    return switch (forecast.state()) {
      case STORED -> outlook(forecast, "stored", "");
      case FORCED -> outlook(forecast, "run", "forced");
      case DAMAGED -> outlook(forecast, "run", "its stored output is missing or damaged");
      case ABSENT, UNKNOWN -> compare(forecast);
    };
  }

  private Outlook compare(Forecast forecast) throws IOException {
    Task task = forecast.task();
    for (RunView run : earlier) {
      for (Task old : run.run().tasks()) {
        if (old.name().equals(task.name()) && old.step().equals(task.step())) {
          Optional<Journal> journal = run.journal(old).filter(Journal::done);
          if (journal.isPresent()) {
            return compare(forecast, old, journal.get(), run.run().id());
          }
        }
      }
    }
    return outlook(forecast, "run", "no run has made it yet");
  }

  private Outlook compare(Forecast forecast, Task old, Journal journal, String run)
      throws IOException {
    Task task = forecast.task();
    StepType step = steps.named(task.step());
    Map<String, String> before = new TreeMap<>(step.keyed(old));
    Map<String, String> after = new TreeMap<>(step.keyed(task));
    before.put("code", journal.code());
    after.put("code", step.code());
    for (int i = 0; i < old.inputs().size(); i++) {
      before.put(old.inputs().get(i).location(), journal.inputs().get(i));
    }
    Set<String> awaited = new LinkedHashSet<>();
    for (Input input : task.inputs()) {
      String digest = forecast.inputs().get(input.location());
      if (digest == null) {
        awaited.add(input.task());
        digest = before.getOrDefault(input.location(), "new");
      }
      after.put(input.location(), digest);
    }

    List<Change> changes = Change.between(before, after);
    if (!changes.isEmpty()) {
      return outlook(forecast, "run", Change.join(changes) + " since " + run);
    }
    if (!awaited.isEmpty()) {
      String first = awaited.iterator().next();
      String more = awaited.size() == 1 ? "" : " or of " + (awaited.size() - 1) + " more";
      return outlook(forecast, "maybe", "if the output of " + first + more + " changes");
    }
    return journal.key().equals(forecast.key())
        ? outlook(forecast, "run", "its output was deleted since " + run)
        : outlook(forecast, "run", "its inputs are in another order than in " + run);
  }

  private static Outlook outlook(Forecast forecast, String status, String reason) {
    return new Outlook(
        forecast.task().name(), forecast.task().step(), status, forecast.key(), reason);
  }
}
