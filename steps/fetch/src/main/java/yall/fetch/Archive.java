package yall.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.TaggedIOException;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.output.TaggedOutputStream;
import yall.step.InputException;
import yall.step.Progress;

/**
 * A zip or tgz file, to be unpacked once. A member's path only selects it and is never written to,
 * so no archive can reach outside the output folder.
 */
final class Archive {
  /** The most that is unpacked, counting the members of a tgz that are only passed over. */
  static final long LIMIT = 64L << 30;

  private static final int CHUNK = 1 << 22;

  private final Path file;
  private final long limit;
  private final Progress progress;
  private final Map<String, Path> wanted = new LinkedHashMap<>();
  private final Map<String, String> found = new HashMap<>();
  private long unpacked;

  Archive(Path file, long limit, Progress progress) {
    this.file = file;
    this.limit = limit;
    this.progress = progress;
  }

  static boolean isNamed(String fileName) {
    return fileName.matches("(?i).*\\.(zip|tgz|tar\\.gz)");
  }

  /** Fills each target from the one member that has its file name. */
  void unpack(List<Path> targets) throws IOException {
    targets.forEach(target -> wanted.put(target.getFileName().toString(), target));
    try {
      if (file.getFileName().toString().matches("(?i).*\\.zip")) {
        readZip();
      } else {
        readTgz();
      }
    } catch (TaggedIOException | FileSystemException notTheArchivesFault) {
      throw notTheArchivesFault;
    } catch (IOException e) {
      throw new InputException(
          "%s is damaged or not an archive (%s). Delete it to have it downloaded again."
              .formatted(file, e.getMessage()),
          e);
    }
    List<String> missing = wanted.keySet().stream().filter(n -> !found.containsKey(n)).toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          "%s holds no file named %s. Check --file against the archive's listing."
              .formatted(file, String.join(" or ", missing)));
    }
  }

  private void readZip() throws IOException {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
        if (!entry.isUnixSymlink() && isWanted(entry.getName())) {
          charge(entry.getSize());
          try (CheckedInputStream in =
              new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            write(entry.getName(), entry.getSize(), in);
            if (in.getChecksum().getValue() != entry.getCrc()) {
              throw new IOException(entry.getName() + " fails its CRC");
            }
          }
        }
      }
    }
  }

  private void readTgz() throws IOException {
    try (InputStream raw = Files.newInputStream(file);
        InputStream gzip = new GZIPInputStream(raw, 1 << 16);
        TarArchiveInputStream tar = new TarArchiveInputStream(gzip)) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        charge(entry.getRealSize());
        if (!entry.isSymbolicLink() && !entry.isLink() && isWanted(entry.getName())) {
          write(entry.getName(), entry.getRealSize(), tar);
        }
      }
      // gzip checks its CRC only at the very end.
      charge(IOUtils.skip(gzip, limit));
    }
  }

  private boolean isWanted(String member) {
    return wanted.containsKey(FilenameUtils.getName(member));
  }

  private void charge(long bytes) {
    if (bytes > limit - unpacked) {
      throw new InputException(
          "%s unpacks to more than %s. Unpack what you need by hand into the data folder."
              .formatted(file, FileUtils.byteCountToDisplaySize(limit)));
    }
    unpacked += bytes;
  }

  /** Writes no more than the declared {@code size}, which is what counted against the limit. */
  private void write(String member, long size, InputStream in) throws IOException {
    String name = FilenameUtils.getName(member);
    String twin = found.put(name, member);
    if (twin != null) {
      throw new InputException(
          "%s holds both %s and %s. Unpack the right one by hand into the data folder."
              .formatted(file, twin, member));
    }
    Path target = Objects.requireNonNull(wanted.get(name));
    PathUtils.createParentDirectories(target);
    byte[] buffer = new byte[1 << 16];
    try (OutputStream out = new TaggedOutputStream(Files.newOutputStream(target))) {
      for (long done = 0; done < size; done += CHUNK) {
        progress.advance("unpacking " + name, done, size, "");
        IOUtils.copyLarge(in, out, 0, Math.min(CHUNK, size - done), buffer);
      }
    }
  }
}
