package yall.download;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;

/** One file on its way from a server. It grows beside its target, and is renamed once verified. */
final class Transfer {
  private static final long WORTH_ANNOUNCING = 2_000_000;

  // A file lock keeps other processes out, but not this process's other threads.
  private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

  private final Http http;
  private final Request request;
  private final @Nullable String sha256;
  private final Path target;
  private final Path part;

  /** Holds the ETag or date of the version that {@link #part} is the start of. */
  private final Path validator;

  Transfer(Http http, Request request, @Nullable String sha256, Path target) {
    this.http = http;
    this.request = request;
    this.sha256 = sha256;
    this.target = target;
    this.part = target.resolveSibling(target.getFileName() + ".part");
    this.validator = target.resolveSibling(target.getFileName() + ".part.version");
  }

  /** Brings the file, unless whoever held {@code lock} before has done so. */
  void complete(Path lock, Progress progress) throws IOException {
    PathUtils.createParentDirectories(target);
    PathUtils.createParentDirectories(lock);
    synchronized (MONITORS.computeIfAbsent(lock.toAbsolutePath(), path -> new Object())) {
      try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
        if (channel.tryLock() == null) {
          progress.say("waiting for another process that is downloading " + name());
          channel.lock();
        }
        if (!Files.exists(target)) {
          http.retrying(() -> receive(progress), progress);
          Files.deleteIfExists(validator);
          verify(part, sha256, Http.shown(request.url()).toString());
          Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        }
      }
    }
  }

  /** Adds what {@link #part} lacks, and returns its size. */
  private long receive(Progress progress) throws IOException {
    long have = Files.exists(part) && Files.exists(validator) ? Files.size(part) : 0;
    try (Response response = http.send(have > 0 ? restFrom(have) : request)) {
      if (response.code() != 206) {
        restart(response);
        return append(response, 0, progress);
      }
      if (!Objects.toString(response.header("Content-Range")).startsWith("bytes " + have + "-")) {
        Files.deleteIfExists(validator);
        throw new IOException("the server sent the wrong part of the file");
      }
      return append(response, have, progress);
    } catch (Http.Refusal refusal) {
      if (refusal.status == 416 && Files.deleteIfExists(validator)) {
        return receive(progress);
      }
      throw refusal;
    }
  }

  private Request restFrom(long offset) throws IOException {
    return request
        .newBuilder()
        .header("Range", "bytes=" + offset + "-")
        .header("If-Range", Files.readString(validator))
        .build();
  }

  private void restart(Response response) throws IOException {
    Files.deleteIfExists(part);
    Files.deleteIfExists(validator);
    String etag = response.header("ETag");
    // If-Range does not take a weak ETag.
    String version =
        etag == null || etag.startsWith("W/") ? response.header("Last-Modified") : etag;
    if (version != null) {
      Files.writeString(validator, version);
    }
  }

  private long append(Response response, long have, Progress progress) throws IOException {
    long length = response.body().contentLength();
    long total = length < 0 ? 0 : have + length;
    if (total == 0 || total >= WORTH_ANNOUNCING) {
      progress.say((have > 0 ? "resuming " : "downloading ") + Http.shown(request.url()));
    }
    long done = have;
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = response.body().byteStream();
        OutputStream out = IOUtils.buffer(Files.newOutputStream(part, CREATE, APPEND), 1 << 18)) {
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        out.write(buffer, 0, read);
        done += read;
        progress.advance(name(), done, total, done / 1_000_000 + " MB");
      }
    }
    return done;
  }

  /** Deletes and refuses a file whose digest is not the one expected, if one is. */
  static void verify(Path file, @Nullable String expected, String name) throws IOException {
    if (expected == null) {
      return;
    }
    String actual = Sha256.of(file);
    if (!actual.equals(expected)) {
      Files.delete(file);
      throw new InputException(
          ("%s has the SHA-256 %s, but %s was expected, so it was discarded. Try again; if the"
                  + " same digest comes back, the file has changed at its source.")
              .formatted(name, actual, expected));
    }
  }

  private String name() {
    return request.url().pathSegments().get(request.url().pathSize() - 1);
  }
}
