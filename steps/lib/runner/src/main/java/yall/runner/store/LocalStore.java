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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import yall.step.Draft;
import yall.step.Sha256;
import yall.step.UsageException;

/** A store in a folder, where every name is a plain path. */
public final class LocalStore implements Store {
  private static final Pattern FULL =
      Pattern.compile("No space left on device|Disk quota exceeded");

  // File locks belong to the whole process, so its threads take turns here first.
  private static final Map<Path, Semaphore> TURNS = new ConcurrentHashMap<>();

  private final Path root;

  private LocalStore(Path root) {
    this.root = root;
  }

  /** Opens the store in {@code folder}, creating it if there is none. */
  public static LocalStore open(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      Files.createDirectories(folder);
    }
    LocalStore store = inspect(folder);
    if (!store.exists()) {
      Format.mark(store);
    }
    return store;
  }

  /** Opens a store to read it. One that is not there is not created, and holds nothing. */
  public static LocalStore inspect(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new UsageException("The store " + folder + " is a file; set YALL_HOME to a folder.");
    }
    LocalStore store =
        new LocalStore(Files.exists(folder) ? folder.toRealPath() : folder.toAbsolutePath());
    Format.check(store, folder.toString());
    return store;
  }

  public boolean exists() {
    return Files.exists(root.resolve(Format.MARKER));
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
    } catch (IOException | RuntimeException e) {
      explainIfFull(e);
      throw e;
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
    // The old folder stays until the new one is whole: other runs may be reading it.
    try (Draft draft = new Draft(destination.resolveSibling(UUID.randomUUID().toString()))) {
      author.write(draft.folder());
      FileUtils.deleteDirectory(destination.toFile());
      Files.move(draft.folder(), destination, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | RuntimeException e) {
      explainIfFull(e);
      throw e;
    }
  }

  /** Java has no exception for a full disk, only the system's message. */
  private void explainIfFull(Exception failure) throws IOException {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (FULL.matcher(String.valueOf(cause.getMessage())).find()) {
        throw new IOException(
            "The disk filled up while writing to the store %s. What was stored is intact. Free space (see `yall gc --help`) or set YALL_HOME to a larger disk, then run again."
                .formatted(root),
            failure);
      }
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
    Optional<Closeable> free = tryLock(folder);
    if (free.isPresent()) {
      return free.get();
    }
    onWait.run();
    return acquire(folder, true).orElseThrow();
  }

  /** As {@link #lock}, but empty if somebody else holds the lock. */
  public Optional<Closeable> tryLock(String folder) throws IOException {
    return acquire(folder, false);
  }

  /** The system drops the lock when its holder dies, so a killed run blocks nobody. */
  private Optional<Closeable> acquire(String folder, boolean wait) throws IOException {
    Path file = place("locks/" + folder);
    Semaphore turn = TURNS.computeIfAbsent(file, unused -> new Semaphore(1));
    if (wait) {
      turn.acquireUninterruptibly();
    } else if (!turn.tryAcquire()) {
      return Optional.empty();
    }
    Closeable endTurn = turn::release;
    Closeable release = endTurn;
    try {
      FileChannel channel = FileChannel.open(file, CREATE, WRITE);
      release = () -> IOUtils.close(channel, endTurn);
      if ((wait ? channel.lock() : channel.tryLock()) != null) {
        return Optional.of(release);
      }
    } catch (IOException e) {
      release.close();
      explainIfFull(e);
      throw e;
    }
    release.close();
    return Optional.empty();
  }

  private Path place(String name) throws IOException {
    Path path = root.resolve(name);
    try {
      Files.createDirectories(path.getParent());
    } catch (IOException e) {
      explainIfFull(e);
      throw e;
    }
    return path;
  }
}
