package yall.download;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import okhttp3.Request;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;

/** Files by address, each downloaded once into a cache that all runs on this machine share. */
public final class Downloads {
  private final Path root;
  private final Http http;

  Downloads(Path root, Http http) {
    this.root = root;
    this.http = http;
  }

  public static Downloads fromEnvironment(Map<String, String> variables) {
    return new Downloads(cache(variables).resolve("downloads"), new Http());
  }

  /** The folder of all that yall downloads or installs. */
  public static Path cache(Map<String, String> variables) {
    Environment environment = new Environment(variables);
    return environment.path("YALL_CACHE", environment.cacheHome().resolve("yall"));
  }

  /**
   * Returns the file in the cache, after downloading it if it is not there.
   *
   * @throws InputException if the server does not give it out, or its SHA-256 is wrong
   */
  public Path get(Source source, Progress progress) throws IOException {
    String key = Sha256.of(source.url + " " + Objects.toString(source.sha256, ""));
    Path folder = root.resolve(key.substring(0, 16));
    Path file = folder.resolve(source.fileName());
    if (Files.exists(file)) {
      // It may have been put there by hand.
      Transfer.verify(file, source.sha256, file.toString());
      return file;
    }
    try {
      new Transfer(http, new Request.Builder().url(source.url).build(), source.sha256, file)
          .complete(folder.resolve(source.fileName() + ".lock"), progress);
      return file;
    } catch (Http.Refusal refusal) {
      throw new InputException(advice(source, refusal, "Check the address", file));
    } catch (FileSystemException localFault) {
      throw localFault;
    } catch (IOException e) {
      throw new IOException(advice(source, e, "Run again to resume", file), e);
    }
  }

  private static String advice(Source source, Exception cause, String remedy, Path file) {
    return "Cannot download %s (%s). %s, or get the file by hand and put it at %s"
        .formatted(source, cause.getMessage(), remedy, file);
  }
}
