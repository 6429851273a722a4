package yall.finetune;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** A file's SHA-256 at its own end, so that one atomic rename commits both. */
final class Seal {
  private static final int LENGTH = 32;

  private Seal() {}

  static void append(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Files.write(
          file, digest(in, Files.size(file)), StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
    }
  }

  static boolean isIntact(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(digest(in, Math.max(0, Files.size(file) - LENGTH)), in.readAllBytes());
    }
  }

  private static byte[] digest(InputStream in, long length) throws IOException {
    InputStream content = BoundedInputStream.builder().setInputStream(in).setMaxCount(length).get();
    return DigestUtils.sha256(IOUtils.buffer(content, 1 << 18));
  }
}
