package yall.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import yall.runner.record.Ending;
import yall.runner.record.Image;
import yall.runner.record.Journal;
import yall.runner.record.ReplacedException;
import yall.runner.record.Run;
import yall.runner.record.RunView;
import yall.runner.record.Task;
import yall.runner.store.Format;
import yall.runner.store.Store;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** One run's documents in a store, under {@code runs/ID/}. Each has a single writer. */
public final class RunRecord implements RunView {
  private static final String RUN = "run";
  private static final String STAMPS = "stamps";
  private static final String FORCED = "forced";
  private static final String ENDING = "ending";
  private static final String TASKS = "tasks/";
  private static final String IMAGES = "images";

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
    byte[] bytes =
        store
            .read(document(id, RUN))
            .orElseThrow(
                () ->
                    new UsageException("The store has no run " + id + ". `yall runs` lists them."));
    try {
      JsonNode run = Json.MAPPER.readTree(bytes);
      if (!run.isObject()) {
        throw new JsonParseException("not an object");
      }
      Format.check(run, "The record of run " + id);
      return new RunRecord(store, Json.MAPPER.treeToValue(run, Run.class));
    } catch (JsonProcessingException e) {
      throw damaged(id, RUN, e);
    }
  }

  public static boolean exists(Store store, String id) throws IOException {
    return store.read(document(id, RUN)).isPresent();
  }

  /** The store's runs, oldest first. */
  public static List<String> ids(Store store) throws IOException {
    List<String> ids = new ArrayList<>();
    for (String id : store.list("runs")) {
      if (!id.startsWith(".") && exists(store, id)) {
        ids.add(id);
      }
    }
    return ids;
  }

  /** The name of a run's folder, and of the lock that a local run holds while it lives. */
  public static String folder(String id) {
    return "runs/" + id;
  }

  /** One of the files that a journal from any store lists, if this store has those very bytes. */
  public static Optional<Path> wholeFile(Store store, Task task, Journal journal, String file)
      throws IOException {
    String folder = Manifest.folder(task, journal.key());
    String digest = journal.outputs().get(file);
    return digest != null && store.holds(folder, Map.of(file, digest))
        ? Optional.of(store.materialise(folder + "/" + file))
        : Optional.empty();
  }

  /** Makes the tasks of these steps run even if their output is stored. */
  public void force(Set<String> steps) throws IOException {
    if (!steps.isEmpty()) {
      write(FORCED, new TreeSet<>(steps));
    }
  }

  public boolean forces(Task task) throws IOException {
    return read(FORCED, new TypeReference<Set<String>>() {}).orElse(Set.of()).contains(task.step());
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
    Journal journal = finished(task);
    requireNotReplaced(task, journal);
    return store.materialise(Manifest.folder(task, journal.key()), file, journal.outputs());
  }

  public void end(Ending.Outcome outcome) throws IOException {
    end(new Ending(outcome, System.currentTimeMillis()));
  }

  void end(Ending ending) throws IOException {
    write(ENDING, ending);
  }

  Journal finished(Task task) throws IOException {
    return journal(task)
        .filter(Journal::done)
        .orElseThrow(() -> new UsageException("The task " + task.name() + " has not finished."));
  }

  void requireNotReplaced(Task task, Journal journal) throws IOException {
    Optional<Manifest> now = Manifest.read(store, Manifest.folder(task, journal.key()));
    if (now.isPresent() && !now.get().files().equals(journal.outputs())) {
      throw new ReplacedException(run, task);
    }
  }

  Sources sources() throws IOException {
    return new Sources(
        run.sources(), read(STAMPS, new TypeReference<Map<String, String>>() {}).orElse(Map.of()));
  }

  Path source(Run.Source source) throws IOException {
    return source.upload() == null ? Path.of(source.origin()) : new Uploads(store).fetch(source);
  }

  @Override
  public Map<String, Image> images() throws IOException {
    return read(IMAGES, new TypeReference<Map<String, Image>>() {}).orElse(Map.of());
  }

  public void saveImages(Map<String, Image> images) throws IOException {
    write(IMAGES, images);
  }

  void save(Task task, Journal journal) throws IOException {
    write(TASKS + task.name(), journal);
  }

  private <T> Optional<T> read(String name, TypeReference<T> type) throws IOException {
    Optional<byte[]> bytes = store.read(document(run.id(), name));
    try {
      return bytes.isEmpty()
          ? Optional.empty()
          : Optional.of(Json.MAPPER.readValue(bytes.get(), type));
    } catch (JsonProcessingException e) {
      throw damaged(run.id(), name, e);
    }
  }

  private static InputException damaged(String id, String name, Exception cause) {
    return new InputException(
        "%s in the store is damaged. Remove the run with `yall gc --remove %s`."
            .formatted(document(id, name), id),
        cause);
  }

  private void write(String name, Object value) throws IOException {
    store.write(document(run.id(), name), Json.pretty(value).getBytes(UTF_8));
  }

  private static String document(String id, String name) {
    return folder(id) + "/" + name + ".json";
  }
}
