package yall.step;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** SHA-256 in lower-case hexadecimal: how yall names content. */
public final class Sha256 {
  private Sha256() {}

  public static String of(String text) {
    return DigestUtils.sha256Hex(text);
  }

  public static String of(Path file) throws IOException {
    try (InputStream in = IOUtils.buffer(Files.newInputStream(file), 1 << 18)) {
      return DigestUtils.sha256Hex(in);
    }
  }
}
