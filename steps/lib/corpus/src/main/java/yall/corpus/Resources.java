package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** The word lists and tables that are bundled beside a class. */
public final class Resources {
  private Resources() {}

  /** The lines that are neither blank nor a # comment. */
  public static List<String> lines(Class<?> owner, String name) {
    try {
      String text = IOUtils.toString(Objects.requireNonNull(owner.getResource(name)), UTF_8);
      return text.lines().filter(Resources::isEntry).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isEntry(String line) {
    return !line.isBlank() && !line.startsWith("#");
  }
}
