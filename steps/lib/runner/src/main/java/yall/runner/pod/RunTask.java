package yall.runner.pod;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.runner.RunRecord;
import yall.runner.Steps;
import yall.runner.TaskRunner;
import yall.runner.mlflow.Tracking;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.Store;
import yall.runner.store.Stores;
import yall.step.ConsoleProgress;

/** Runs one task, or only looks for its output. Its options and inputs are in the run record. */
@Command(name = "run-task")
public final class RunTask implements Callable<Integer> {
  @Option(names = "--store", required = true)
  private String location;

  @Option(names = "--run", required = true)
  private String run;

  @Option(names = "--task", required = true)
  private String name;

  @Option(names = "--look-up", description = "Reuse a stored output, but make none.")
  private boolean lookUp;

  @Option(names = "--status", required = true, description = "Gets ran, cached or missing.")
  private Path statusFile;

  public static void main(String[] args) {
    Pod.main(new RunTask(), args);
  }

  @Override
  public Integer call() throws IOException {
    Store store = Stores.open(location, System.getenv());
    try (ConsoleProgress progress = new ConsoleProgress(name)) {
      TaskRunner runner = new TaskRunner(store, Steps.load());
      Optional<Journal> journal =
          lookUp
              ? runner.reuse(run, name, progress)
              : Optional.of(run(runner, RunRecord.load(store, run), progress));
      String status =
          journal.map(j -> j.status().name()).orElse("missing").toLowerCase(Locale.ROOT);
      progress.say(status);
      Files.writeString(statusFile, status);
    }
    return 0;
  }

  /** Only a training has curves to watch. The workflow's last task replays everything else. */
  @SuppressWarnings("try") // tracking only runs
  private Journal run(TaskRunner runner, RunRecord record, ConsoleProgress progress)
      throws IOException {
    Task task = record.task(name);
    Map<String, String> environment =
        task.step().equals("finetune") ? RerunStore.tracking(location) : Map.of();
    try (Tracking tracking =
        Tracking.start(new OwnView(record, task), environment, progress::say)) {
      return runner.run(run, name, progress);
    }
  }
}
