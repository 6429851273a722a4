package yall.runner;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import yall.runner.record.Journal;
import yall.runner.record.Task;
import yall.runner.store.Content;
import yall.runner.store.Store;
import yall.step.Failure;
import yall.step.Progress;
import yall.step.Resumable;
import yall.step.Sharing;
import yall.step.Step;

/** Runs one task of an open run. All that it needs to know is in the store. */
public final class TaskRunner {
  private final Store store;
  private final Steps steps;
  private final boolean withMemo;

  public TaskRunner(Store store, Steps steps) {
    this(store, steps, false);
  }

  private TaskRunner(Store store, Steps steps, boolean withMemo) {
    this.store = store;
    this.steps = steps;
    this.withMemo = withMemo;
  }

  /** For tasks that follow each other on one machine, and so can use each other's work. */
  public static TaskRunner withMemo(Store store, Steps steps) {
    return new TaskRunner(store, steps, true);
  }

  /**
   * Reuses the task's stored output, or else makes and stores it. The tasks that it reads from must
   * have finished. A failure is written to the journal, then thrown.
   */
  public Journal run(String runId, String taskName, Progress progress) throws IOException {
    RunRecord record = RunRecord.load(store, runId);
    Task task = record.task(taskName);
    JournalWriter journal = new JournalWriter(record, task, progress, System::currentTimeMillis);
    try {
      return reuseOrMake(task, new TaskInputs(record, task), record.forces(task), journal);
    } catch (IOException | RuntimeException | Error failure) {
      try {
        if (!Shutdown.begun()) {
          journal.failed(Failure.of(failure).message());
        }
      } catch (IOException unrecorded) {
        failure.addSuppressed(unrecorded);
      }
      throw failure;
    }
  }

  @SuppressWarnings("try") // the lock is only held
  private Journal reuseOrMake(Task task, TaskInputs inputs, boolean forced, JournalWriter journal)
      throws IOException {
    StepType type = steps.named(task.step());
    Key key = Key.of(type, task, inputs.parts());
    String folder = Manifest.folder(task, key.digest());
    journal.begin(key);
    try (Closeable lock =
        store.lock(folder, () -> journal.say("waiting for another run that is doing this work"))) {
      Optional<Manifest> stored = forced ? Optional.empty() : Manifest.read(store, folder);
      if (stored.isPresent()) {
        if (store.holds(folder, stored.get().files())) {
          return journal.cached(stored.get());
        }
        journal.say("the stored output is missing or damaged; making it again");
      }
      Step step = type.bind(task, inputs.paths());
      StoredSavepoints savepoints = new StoredSavepoints(store, key);
      if (step instanceof Resumable resumable) {
        resumable.keepUnfinishedWorkIn(savepoints);
      }
      if (withMemo && !forced && step instanceof Sharing sharing) {
        sharing.shareWorkThrough(new StoredMemo(store, key));
      }
      Manifest made = make(step, inputs, folder, journal);
      made.write(store, folder);
      savepoints.discard();
      return journal.ran(made);
    }
  }

  /** Finishes the task if its output is stored. Otherwise it writes nothing, and never waits. */
  public Optional<Journal> reuse(String runId, String taskName, Progress progress)
      throws IOException {
    RunRecord record = RunRecord.load(store, runId);
    Task task = record.task(taskName);
    Key key = Key.of(steps.named(task.step()), task, new TaskInputs(record, task).parts());
    String folder = Manifest.folder(task, key.digest());
    Optional<Manifest> stored = Manifest.read(store, folder);
    if (record.forces(task) || stored.isEmpty() || !store.holds(folder, stored.get().files())) {
      return Optional.empty();
    }
    JournalWriter journal = new JournalWriter(record, task, progress, System::currentTimeMillis);
    journal.begin(key);
    return Optional.of(journal.cached(stored.get()));
  }

  private Manifest make(Step step, TaskInputs inputs, String folder, JournalWriter journal)
      throws IOException {
    Map<String, String> files = new TreeMap<>();
    inputs.requireUnchanged();
    // A reused output, or one made in a pod, may not come from the Java that opened the run.
    journal.fact("java", System.getProperty("java.vendor") + " " + Runtime.version());
    store.publish(
        folder,
        draft -> {
          step.run(draft, journal);
          inputs.requireUnchanged();
          files.putAll(Content.list(draft));
          if (Shutdown.begun()) {
            // The draft is being deleted, so the list may lack files.
            throw new InterruptedIOException("Stopped.");
          }
        });
    return journal.manifest(files);
  }
}
