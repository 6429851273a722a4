package yall.runner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import yall.runner.record.Journal;
import yall.runner.record.Journal.Status;
import yall.runner.record.Task;
import yall.step.Progress;

/** Keeps one task's journal up to date with what its step reports, and passes the reports on. */
final class JournalWriter implements Progress {
  private static final long INTERVAL_MILLIS = 2000;

  private final RunRecord record;
  private final Task task;
  private final Progress watcher;
  private final LongSupplier clock;
  private final long started;
  private final Map<String, String> facts = new TreeMap<>();
  private final List<Journal.Metric> metrics = new ArrayList<>();

  private String key = "";
  private String code = "";
  private List<String> inputs = List.of();
  private long savedAt;
  private boolean unsaved;

  JournalWriter(RunRecord record, Task task, Progress watcher, LongSupplier clock) {
    this.record = record;
    this.task = task;
    this.watcher = watcher;
    this.clock = clock;
    this.started = clock.getAsLong();
  }

  void begin(Key key) throws IOException {
    this.key = key.digest();
    this.code = key.code();
    this.inputs = key.inputs().stream().map(Key.Part::digest).toList();
    save(Status.RUNNING, Map.of(), null);
  }

  /** What the step has reported, as the manifest of these files. */
  Manifest manifest(Map<String, String> files) {
    return new Manifest(files, facts, metrics);
  }

  Journal ran(Manifest made) throws IOException {
    return save(Status.RAN, made.files(), null);
  }

  Journal cached(Manifest stored) throws IOException {
    facts.putAll(stored.facts());
    metrics.addAll(stored.metrics());
    return save(Status.CACHED, stored.files(), null);
  }

  void failed(String message) throws IOException {
    save(Status.FAILED, Map.of(), message);
  }

  @Override
  public void say(String message) {
    watcher.say(message);
  }

  @Override
  public void advance(String activity, long done, long total, String detail) {
    watcher.advance(activity, done, total, detail);
    saveIfDue();
  }

  @Override
  public void metric(String name, long step, double value) {
    watcher.metric(name, step, value);
    metrics.add(new Journal.Metric(name, step, value, clock.getAsLong()));
    unsaved = true;
    saveIfDue();
  }

  @Override
  public void fact(String name, String value) {
    watcher.fact(name, value);
    facts.put(name, value);
    unsaved = true;
    saveIfDue();
  }

  private void saveIfDue() {
    if (unsaved && clock.getAsLong() - savedAt >= INTERVAL_MILLIS) {
      try {
        save(Status.RUNNING, Map.of(), null);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private Journal save(Status status, Map<String, String> outputs, @Nullable String error)
      throws IOException {
    savedAt = clock.getAsLong();
    unsaved = false;
    Long finished = status == Status.RUNNING ? null : savedAt;
    Journal journal =
        new Journal(status, key, code, started, finished, inputs, outputs, facts, metrics, error);
    record.save(task, journal);
    return journal;
  }
}
