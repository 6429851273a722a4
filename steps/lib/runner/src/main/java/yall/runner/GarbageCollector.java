package yall.runner;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import yall.runner.record.Journal;
import yall.runner.record.Snapshot;
import yall.runner.record.Task;
import yall.runner.store.LocalStore;
import yall.step.UsageException;

/**
 * Frees what no kept run refers to, while other runs go on.
 *
 * <p>A task writes its key into its journal before it takes that key's lock. So once the collector
 * holds a lock and then finds the key in no journal, any task that wants the output comes after the
 * deletion, and makes it again.
 */
public final class GarbageCollector {
  private static final String OUTPUTS = "outputs";
  private static final String UNFINISHED = "unfinished";
  private static final String DRAFT = ".draft-";

  /**
   * What may go besides that which nothing refers to.
   *
   * @param runs the ids of runs to remove
   * @param endedBefore runs that ended before this time, in milliseconds since 1970, go too
   * @param unfinished whether interrupted training goes even if a kept run refers to it
   */
  public record Policy(Set<String> runs, long endedBefore, boolean unfinished) {}

  /** Why something is garbage. */
  public enum Kind {
    RUN,
    OUTPUT,
    UNFINISHED,
    DRAFT,
    MEMO,
    SCRATCH
  }

  /** A document or folder, by its name in the store. */
  public record Item(Kind kind, String name, long bytes) {}

  /** An entry of {@code outputs/STEP} or {@code unfinished/STEP}, and the lock that guards it. */
  private record Keyed(Kind kind, String name, String lock) {}

  private final LocalStore store;
  private final Policy policy;
  private final Map<String, Closeable> locks = new HashMap<>();
  private final Set<String> removed = new TreeSet<>();
  private final List<Item> garbage = new ArrayList<>();

  private GarbageCollector(LocalStore store, Policy policy) {
    this.store = store;
    this.policy = policy;
  }

  /** Returns what it deleted, or in a dry run what it would. */
  public static List<Item> collect(LocalStore store, Policy policy, boolean dryRun)
      throws IOException {
    GarbageCollector collector = new GarbageCollector(store, policy);
    collector.locks.put("gc", store.lock("gc", () -> {}));
    try {
      collector.findRuns();
      collector.findWork();
      collector.findScratch();
      if (!dryRun) {
        for (Item item : collector.garbage) {
          store.delete(item.name());
          if (item.kind() == Kind.OUTPUT) {
            store.delete(item.name() + ".json");
          }
        }
      }
      return collector.garbage;
    } finally {
      IOUtils.close(collector.locks.values().toArray(Closeable[]::new));
    }
  }

  private void findRuns() throws IOException {
    List<String> ids = RunRecord.ids(store);
    for (String id : policy.runs()) {
      if (!ids.contains(id)) {
        throw new UsageException("The store has no run " + id + ". `yall runs` lists them.");
      }
      if (!hold(RunRecord.folder(id))) {
        throw new UsageException("Run " + id + " is still going. Stop it before you remove it.");
      }
    }
    for (String id : ids) {
      if (policy.runs().contains(id) || (isOld(id) && hold(RunRecord.folder(id)))) {
        removed.add(id);
        add(Kind.RUN, RunRecord.folder(id));
      }
    }
  }

  /** A run without an ending is never old: it may be going on a cluster, where it holds no lock. */
  private boolean isOld(String id) throws IOException {
    return RunRecord.load(store, id)
        .ending()
        .filter(e -> e.time() < policy.endedBefore())
        .isPresent();
  }

  private void findWork() throws IOException {
    List<Keyed> entries = new ArrayList<>();
    Map<String, String> stepByDraft = new TreeMap<>();
    for (String area : List.of(OUTPUTS, UNFINISHED)) {
      for (String step : entries(area)) {
        String folder = area + "/" + step + "/";
        for (String entry : entries(folder)) {
          String key = entry.replaceFirst("\\..*", "");
          String lock = Manifest.folder(step, key);
          if (entry.startsWith(DRAFT)) {
            stepByDraft.put(folder + entry, step);
          } else if (area.equals(OUTPUTS)) {
            entries.add(new Keyed(Kind.OUTPUT, lock, lock));
          } else {
            entries.add(new Keyed(Kind.UNFINISHED, folder + entry, lock));
            entries(folder + entry).stream()
                .filter(name -> name.startsWith(DRAFT))
                .forEach(name -> stepByDraft.put(folder + entry + "/" + name, step));
          }
        }
      }
    }

    References before = references();
    List<Keyed> held = new ArrayList<>();
    for (Keyed entry : new LinkedHashSet<>(entries)) {
      if (isUnwanted(entry, before) && hold(entry.lock())) {
        held.add(entry);
      }
    }
    References after = references();
    for (Keyed entry : held) {
      if (isUnwanted(entry, after)) {
        add(entry.kind(), entry.name());
      }
    }

    // A draft does not name its key, so it stays while any task of its step is at work.
    Set<String> busy = new HashSet<>();
    for (Map.Entry<String, String> running : after.stepByRunning().entrySet()) {
      if (!hold(running.getKey())) {
        busy.add(running.getValue());
      }
    }
    for (Map.Entry<String, String> draft : stepByDraft.entrySet()) {
      boolean counted = garbage.stream().anyMatch(g -> draft.getKey().startsWith(g.name() + "/"));
      if (!counted && !busy.contains(draft.getValue())) {
        add(Kind.DRAFT, draft.getKey());
      }
    }
    if (busy.isEmpty() && !entries(StoredMemo.AREA).isEmpty()) {
      add(Kind.MEMO, StoredMemo.AREA);
    }
  }

  private boolean isUnwanted(Keyed entry, References references) {
    return !references.outputs().contains(entry.lock())
        || (entry.kind() == Kind.UNFINISHED && policy.unfinished());
  }

  /** The output folders that kept runs name, and those of them that a task has not finished. */
  private record References(Set<String> outputs, Map<String, String> stepByRunning) {}

  private References references() throws IOException {
    References references = new References(new HashSet<>(), new HashMap<>());
    for (String id : RunRecord.ids(store)) {
      if (removed.contains(id)) {
        continue;
      }
      Snapshot record = Snapshot.of(RunRecord.load(store, id));
      for (Task task : record.run().tasks()) {
        Journal journal = record.journals().get(task.name());
        if (journal != null) {
          String folder = Manifest.folder(task, journal.key());
          references.outputs().add(folder);
          if (journal.status() == Journal.Status.RUNNING) {
            references.stepByRunning().put(folder, task.step());
          }
        }
      }
    }
    return references;
  }

  private void findScratch() throws IOException {
    for (String id : entries(Scratch.AREA)) {
      String name = Scratch.AREA + "/" + id;
      if (hold(name)) {
        add(Kind.SCRATCH, name);
      }
    }
  }

  /** Passes over what a file browser may have left in the store. */
  private List<String> entries(String folder) throws IOException {
    if (!Files.isDirectory(store.materialise(folder))) {
      return List.of();
    }
    return store.list(folder).stream()
        .filter(name -> !name.startsWith(".") || name.startsWith(DRAFT))
        .toList();
  }

  private boolean hold(String name) throws IOException {
    if (!locks.containsKey(name)) {
      store.tryLock(name).ifPresent(lock -> locks.put(name, lock));
    }
    return locks.containsKey(name);
  }

  private void add(Kind kind, String name) {
    Path path = store.materialise(name);
    garbage.add(new Item(kind, name, Files.exists(path) ? FileUtils.sizeOf(path.toFile()) : 0));
  }
}
