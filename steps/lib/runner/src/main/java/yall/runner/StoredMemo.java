package yall.runner;

import static java.util.Comparator.comparingLong;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;
import yall.runner.store.Store;
import yall.step.Memo;
import yall.step.Sha256;

/** A memo in a local store: one file for each value, behind its checksum. */
final class StoredMemo implements Memo {
  static final String AREA = "memo";

  /** About four times what the experiment {@code best} keeps. */
  private static final long MAX_BYTES = 16L << 30;

  /** Saving time must not take the room that outputs need. */
  private static final long LEAVE_FREE_BYTES = 10L << 30;

  private final Store store;
  private final String folder;
  private final long leaveFreeBytes;

  StoredMemo(Store store, Key key) throws IOException {
    this(store, key, MAX_BYTES, LEAVE_FREE_BYTES);
  }

  /** First forgets whatever was used longest ago, until the rest fits {@code maxBytes}. */
  StoredMemo(Store store, Key key, long maxBytes, long leaveFreeBytes) throws IOException {
    this.store = store;
    this.folder = AREA + "/" + key.step() + "/" + key.code() + "/";
    this.leaveFreeBytes = leaveFreeBytes;
    long total = 0;
    for (File file : newestFirst(store.materialise(AREA).toFile())) {
      total += file.length();
      if (total > maxBytes) {
        FileUtils.deleteQuietly(file);
      }
    }
  }

  @Override
  public Optional<byte[]> find(String key) {
    String name = folder + Sha256.of(key);
    try {
      Optional<byte[]> value = store.read(name).flatMap(StoredMemo::ifIntact);
      store.materialise(name).toFile().setLastModified(System.currentTimeMillis());
      return value;
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  @Override
  public void keep(String key, byte[] value) {
    try {
      if (store.materialise("").toFile().getUsableSpace() > leaveFreeBytes) {
        ByteBuffer file = ByteBuffer.allocate(Integer.BYTES + value.length);
        store.write(folder + Sha256.of(key), file.putInt(checksum(value)).put(value).array());
      }
    } catch (IOException unwritable) {
      // Whoever wants the value computes it again.
    }
  }

  private static Optional<byte[]> ifIntact(byte[] file) {
    if (file.length <= Integer.BYTES) {
      return Optional.empty();
    }
    return Optional.of(Arrays.copyOfRange(file, Integer.BYTES, file.length))
        .filter(value -> checksum(value) == ByteBuffer.wrap(file).getInt());
  }

  private static int checksum(byte[] value) {
    CRC32C sum = new CRC32C();
    sum.update(value);
    return (int) sum.getValue();
  }

  /** Other runs add and remove files meanwhile, which {@code Files.walk} would fail at. */
  private static List<File> newestFirst(File area) {
    return filesIn(area)
        .map(file -> Map.entry(file, file.lastModified()))
        .sorted(comparingLong(entry -> -entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Stream<File> filesIn(File path) {
    File[] entries = path.listFiles();
    return entries == null ? Stream.of(path) : Stream.of(entries).flatMap(StoredMemo::filesIn);
  }
}
