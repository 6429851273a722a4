package yall.runner.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import yall.step.Draft;
import yall.step.Json;
import yall.step.Sha256;
import yall.step.UsageException;

/** A store in a folder, where every name is a plain path. */
public final class LocalStore implements Store {
  private static final String MARKER = "store.json";

  // File locks belong to the whole process, so its threads take turns here first.
  private static final Map<Path, Semaphore> TURNS = new ConcurrentHashMap<>();

  private final Path root;

  private LocalStore(Path root) {
    this.root = root;
  }

  /** Opens the store in {@code folder}, creating it if there is none. */
  public static LocalStore open(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new UsageException("The store " + folder + " is a file; set YALL_HOME to a folder.");
    }
    FileUtils.forceMkdir(folder.toFile());
    LocalStore store = new LocalStore(folder.toRealPath());
    Optional<byte[]> marker = store.read(MARKER);
    if (marker.isPresent()) {
      Format.check(Json.MAPPER.readTree(marker.get()), "The store " + folder);
    } else {
      store.write(MARKER, Json.MAPPER.writeValueAsBytes(Map.of("format", Format.CURRENT)));
    }
    return store;
  }

  @Override
  public Optional<byte[]> read(String document) throws IOException {
    try {
      return Optional.of(Files.readAllBytes(root.resolve(document)));
    } catch (NoSuchFileException absent) {
      return Optional.empty();
    }
  }

  @Override
  public void write(String document, byte[] content) throws IOException {
    writeFile(document, draft -> Files.write(draft, content));
  }

  @Override
  public void writeFile(String document, Author author) throws IOException {
    Path file = place(document);
    Path draft = file.resolveSibling(".draft-" + UUID.randomUUID());
    try {
      author.write(draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  @Override
  public Optional<Path> readFile(String document) {
    return Optional.of(root.resolve(document)).filter(Files::isRegularFile);
  }

  @Override
  public List<String> list(String folder) throws IOException {
    try (Stream<Path> entries = Files.list(root.resolve(folder))) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    } catch (NoSuchFileException absent) {
      return List.of();
    }
  }

  @Override
  public void delete(String name) throws IOException {
    if (Files.exists(root.resolve(name))) {
      FileUtils.forceDelete(root.resolve(name).toFile());
    }
  }

  @Override
  public void publish(String folder, Author author) throws IOException {
    Path destination = place(folder);
    FileUtils.deleteDirectory(destination.toFile());
    try (Draft draft = new Draft(destination)) {
      author.write(draft.folder());
      draft.publish();
    }
  }

  @Override
  public boolean holds(String folder, Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> expected : files.entrySet()) {
      Path file = root.resolve(folder).resolve(expected.getKey());
      if (!Files.isRegularFile(file) || !Sha256.of(file).equals(expected.getValue())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Path materialise(String name) {
    return root.resolve(name);
  }

  @Override
  public Closeable lock(String folder, Runnable onWait) throws IOException {
    Path file = place("locks/" + folder);
    Semaphore turn = TURNS.computeIfAbsent(file, unused -> new Semaphore(1));
    if (!turn.tryAcquire()) {
      onWait.run();
      turn.acquireUninterruptibly();
    }
    try {
      FileChannel channel = lockFile(file, onWait);
      return () -> {
        try {
          channel.close();
        } finally {
          turn.release();
        }
      };
    } catch (IOException e) {
      turn.release();
      throw e;
    }
  }

  /** The system drops the lock when its holder dies, so a killed run blocks nobody. */
  private static FileChannel lockFile(Path file, Runnable onWait) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    try {
      if (channel.tryLock() == null) {
        onWait.run();
        channel.lock();
      }
      return channel;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  private Path place(String name) throws IOException {
    Path path = root.resolve(name);
    Files.createDirectories(path.getParent());
    return path;
  }
}
