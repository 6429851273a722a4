package yall.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import yall.runner.record.Ending;
import yall.runner.record.Journal;
import yall.runner.record.Run;
import yall.runner.record.RunView;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.Store;
import yall.step.Json;
import yall.step.UsageException;

/** One run's documents in a store, under {@code runs/ID/}. Each has a single writer. */
public final class RunRecord implements RunView {
  private static final String RUN = "run";
  private static final String STAMPS = "stamps";
  private static final String ENDING = "ending";
  private static final String TASKS = "tasks/";

  private final Store store;
  private final Run run;

  private RunRecord(Store store, Run run) {
    this.store = store;
    this.run = run;
  }

  /** Starts the record of a new run, given the {@link Sources#stamps()} of its sources. */
  public static RunRecord open(Store store, Run run, Map<String, String> stamps)
      throws IOException {
    RunRecord record = new RunRecord(store, run);
    record.write(STAMPS, stamps);
    record.write(RUN, run);
    return record;
  }

  public static RunRecord load(Store store, String id) throws IOException {
    JsonNode run =
        Json.MAPPER.readTree(
            store
                .read(document(id, RUN))
                .orElseThrow(() -> new UsageException("The store has no run " + id + ".")));
    Format.check(run, "The record of run " + id);
    return new RunRecord(store, Json.MAPPER.treeToValue(run, Run.class));
  }

  @Override
  public Run run() {
    return run;
  }

  public Task task(String name) {
    return run.tasks().stream()
        .filter(task -> task.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new UsageException("Run " + run.id() + " has no task " + name + "."));
  }

  @Override
  public Optional<Journal> journal(Task task) throws IOException {
    return read(TASKS + task.name(), new TypeReference<Journal>() {});
  }

  @Override
  public Optional<Ending> ending() throws IOException {
    return read(ENDING, new TypeReference<Ending>() {});
  }

  @Override
  public Path output(Task task, String file) throws IOException {
    return store.materialise(Manifest.folder(task, finished(task).key()) + "/" + file);
  }

  public void end(Ending.Outcome outcome) throws IOException {
    write(ENDING, new Ending(outcome, System.currentTimeMillis()));
  }

  Journal finished(Task task) throws IOException {
    return journal(task)
        .filter(j -> j.status() == Journal.Status.RAN || j.status() == Journal.Status.CACHED)
        .orElseThrow(() -> new UsageException("The task " + task.name() + " has not finished."));
  }

  Sources sources() throws IOException {
    return new Sources(
        run.sources(), read(STAMPS, new TypeReference<Map<String, String>>() {}).orElse(Map.of()));
  }

  void save(Task task, Journal journal) throws IOException {
    write(TASKS + task.name(), journal);
  }

  private <T> Optional<T> read(String name, TypeReference<T> type) throws IOException {
    Optional<byte[]> bytes = store.read(document(run.id(), name));
    return bytes.isEmpty()
        ? Optional.empty()
        : Optional.of(Json.MAPPER.readValue(bytes.get(), type));
  }

  private void write(String name, Object value) throws IOException {
    store.write(document(run.id(), name), Json.pretty(value).getBytes(UTF_8));
  }

  private static String document(String id, String name) {
    return "runs/" + id + "/" + name + ".json";
  }
}
