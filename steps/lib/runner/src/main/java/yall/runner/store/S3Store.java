package yall.runner.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import yall.runner.store.Bucket.Version;
import yall.step.Draft;
import yall.step.Json;
import yall.step.Sha256;

/**
 * A store in a bucket, with the names of a {@link LocalStore}. Files that are asked for are
 * mirrored in a temporary folder.
 *
 * <p>Each published folder has a receipt, which pairs every file's SHA-256 with the version that
 * its upload made. While an object has that version, its digest is known without reading it.
 */
final class S3Store implements Store {
  private static final String RECEIPT = ".receipt.json";
  private static final Duration LEASE_TERM = Duration.ofSeconds(30);

  private record Known(Version version, String sha256) {}

  private final Bucket bucket;
  private final Map<String, Known> mirrored = new HashMap<>();
  private Optional<Path> mirror = Optional.empty();

  private S3Store(Bucket bucket) {
    this.bucket = bucket;
  }

  static Store open(String location, Map<String, String> environment) throws IOException {
    Store store = new S3Store(new Bucket(location, new AwsSettings(environment)));
    if (!Format.check(store, location)) {
      Format.mark(store);
    }
    return store;
  }

  @Override
  public Optional<byte[]> read(String document) throws IOException {
    return bucket.get(document);
  }

  @Override
  public void write(String document, byte[] content) throws IOException {
    bucket.put(document, content);
  }

  @Override
  public void writeFile(String document, Author author) throws IOException {
    try (Draft draft = new Draft(mirror())) {
      Path file = draft.folder().resolve("document");
      author.write(file);
      bucket.upload(document, file);
    }
  }

  @Override
  public Optional<Path> readFile(String document) throws IOException {
    Optional<Version> version = bucket.version(document);
    if (version.isEmpty()) {
      return Optional.empty();
    }
    fetch(document, version.get());
    return Optional.of(local(document));
  }

  @Override
  public List<String> list(String folder) throws IOException {
    // A service's own list of folders can name some that have been emptied.
    return bucket.objects(folder).keySet().stream()
        .map(path -> path.split("/", 2)[0])
        .filter(name -> !name.equals(RECEIPT))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public void delete(String name) throws IOException {
    for (String path : bucket.objects(name).keySet()) {
      bucket.delete(name + "/" + path);
    }
    bucket.delete(name);
  }

  @Override
  public void publish(String folder, Author author) throws IOException {
    try (Draft draft = new Draft(mirror())) {
      author.write(draft.folder());
      Map<String, Known> receipt = new TreeMap<>();
      for (Path file : Content.files(draft.folder())) {
        String path = draft.folder().relativize(file).toString();
        String name = folder + "/" + path;
        receipt.put(path, keep(name, file, bucket.upload(name, file)));
        local(name).toFile().deleteOnExit();
      }
      for (String path : bucket.objects(folder).keySet()) {
        if (!receipt.containsKey(path)) {
          bucket.delete(folder + "/" + path);
        }
      }
      bucket.put(folder + "/" + RECEIPT, Json.MAPPER.writeValueAsBytes(receipt));
    }
  }

  @Override
  public boolean holds(String folder, Map<String, String> files) throws IOException {
    Map<String, Version> objects = bucket.objects(folder);
    if (!objects.keySet().containsAll(files.keySet())) {
      return false;
    }
    Map<String, Known> receipt = receipt(folder);
    for (Map.Entry<String, Version> object : objects.entrySet()) {
      String expected = files.get(object.getKey());
      if (expected == null) {
        continue;
      }
      Known known = receipt.get(object.getKey());
      if (known == null || !known.version().equals(object.getValue())) {
        // Changed, or only copied from another bucket: its bytes tell which.
        known = fetch(folder + "/" + object.getKey(), object.getValue());
      }
      if (!known.sha256().equals(expected)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public synchronized Path materialise(String name) throws IOException {
    Map<String, Version> objects = bucket.objects(name);
    objects.remove(RECEIPT);
    if (objects.isEmpty()) {
      return readFile(name).orElseThrow(() -> new IOException(bucket.url(name) + " is missing."));
    }
    for (Map.Entry<String, Version> object : objects.entrySet()) {
      fetch(name + "/" + object.getKey(), object.getValue());
    }
    Path folder = local(name);
    for (Path file : Content.files(folder)) {
      if (!objects.containsKey(folder.relativize(file).toString())) {
        Files.delete(file);
      }
    }
    return folder;
  }

  @Override
  public synchronized Path materialise(String folder, String path, Map<String, String> files)
      throws IOException {
    Path copy = materialise(folder + "/" + path);
    Map<String, String> found = new TreeMap<>();
    for (Path file : Content.files(copy)) {
      String inFolder = local(folder).relativize(file).toString();
      Known known = mirrored.get(folder + "/" + inFolder);
      found.put(inFolder, known == null ? Sha256.of(file) : known.sha256());
    }
    Map<String, String> expected = new TreeMap<>(files);
    expected.keySet().removeIf(file -> !Path.of(file).startsWith(path));
    if (!found.equals(expected)) {
      throw new IOException(
          bucket.url(folder + "/" + path)
              + " has changed since this run stored or found it. Run the experiment again.");
    }
    return copy;
  }

  @Override
  public Closeable lock(String folder, Runnable onWait) throws IOException {
    return Lease.take(bucket, "locks/" + folder, LEASE_TERM, onWait);
  }

  private Map<String, Known> receipt(String folder) throws IOException {
    Optional<byte[]> bytes = bucket.get(folder + "/" + RECEIPT);
    try {
      return bytes.isEmpty()
          ? Map.of()
          : Json.MAPPER.readValue(bytes.get(), new TypeReference<Map<String, Known>>() {});
    } catch (JsonProcessingException damaged) {
      return Map.of();
    }
  }

  /** Brings the mirror's copy of an object up to date. */
  private synchronized Known fetch(String name, Version current) throws IOException {
    Known known = mirrored.get(name);
    if (known != null && known.version().equals(current) && Files.exists(local(name))) {
      return known;
    }
    try (Draft draft = new Draft(mirror())) {
      Path file = draft.folder().resolve("download");
      return keep(name, file, bucket.download(name, file));
    }
  }

  private synchronized Known keep(String name, Path file, Version version) throws IOException {
    Known known = new Known(version, Sha256.of(file));
    FileUtils.createParentDirectories(local(name).toFile());
    Files.move(file, local(name), StandardCopyOption.ATOMIC_MOVE);
    mirrored.put(name, known);
    return known;
  }

  private Path local(String name) throws IOException {
    Path path = mirror().resolve(name).normalize();
    if (!path.startsWith(mirror())) {
      throw new IOException(bucket.url(name) + " has a name that leads out of the store.");
    }
    return path;
  }

  /** Downloads outlive the process, because a path such as the report's is shown to the user. */
  private synchronized Path mirror() throws IOException {
    if (mirror.isEmpty()) {
      Path temporary = FileUtils.getTempDirectory().toPath();
      mirror = Optional.of(Files.createTempDirectory(temporary, "yall-store-").toRealPath());
    }
    return mirror.get();
  }
}
