package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import yall.step.InputException;
import yall.step.Inputs;

/** Opens text files as users have them: plain, gzip, zstd or bzip2, and in any charset. */
public final class TextInput {
  /** Reddit's dumps declare a window of 2 GiB, which zstd refuses unless told. */
  private static final int ZSTD_WINDOW_BITS = 31;

  private static final int SIGNATURE_BYTES = 4;

  private TextInput() {}

  /** The paths, each folder replaced by the files under it that are not hidden, in name order. */
  public static List<Path> files(List<Path> paths) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(Files.isDirectory(path) ? filesUnder(path) : List.of(Inputs.require(path)));
    }
    return files;
  }

  /** A file's name in lower case, without the suffix of its compression. */
  public static String plainName(Path file) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    return name.replaceFirst("\\.(gz|zst|bz2)$", "");
  }

  /**
   * The text as UTF-8. A byte order mark overrides {@code charset} and is left out. Input in UTF-8
   * is passed on unchecked; in another charset, invalid bytes become U+FFFD.
   */
  public static InputStream bytes(Path file, Charset charset) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(unpacked(file))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset actual = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : charset;
    return actual.equals(UTF_8)
        ? in
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, actual))
            .setCharset(UTF_8)
            .get();
  }

  /** The text, with U+FFFD for invalid bytes. */
  public static BufferedReader reader(Path file, Charset charset) throws IOException {
    return new BufferedReader(new InputStreamReader(bytes(file, charset), UTF_8));
  }

  private static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          all.filter(file -> Files.isRegularFile(file) && !isHidden(folder.relativize(file)))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputException(folder + " holds no files.");
      }
      return files;
    }
  }

  private static boolean isHidden(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(name -> name.toString().startsWith("."));
  }

  private static InputStream unpacked(Path file) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(Inputs.require(file)), 1 << 16);
    in.mark(SIGNATURE_BYTES);
    byte[] head = in.readNBytes(SIGNATURE_BYTES);
    in.reset();
    try {
      if (GzipCompressorInputStream.matches(head, head.length)) {
        return new Unpacking(
            file,
            GzipCompressorInputStream.builder()
                .setInputStream(in)
                .setDecompressConcatenated(true)
                .get());
      }
      if (ZstdUtils.matches(head, head.length)) {
        return new Unpacking(file, new ZstdInputStream(in).setLongMax(ZSTD_WINDOW_BITS));
      }
      if (BZip2CompressorInputStream.matches(head, head.length)) {
        return new Unpacking(file, new BZip2CompressorInputStream(in, true));
      }
      return in;
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw damaged(file, e);
    }
  }

  private static InputException damaged(Path file, IOException cause) {
    return new InputException(
        file + " cannot be unpacked: it is damaged or cut off. Fetch or pack it again.", cause);
  }

  /** Reports a damaged archive as bad input, which no retry would cure. */
  private static final class Unpacking extends ProxyInputStream {
    private final Path file;

    Unpacking(Path file, InputStream in) {
      super(in);
      this.file = file;
    }

    @Override
    protected void handleIOException(IOException e) {
      throw damaged(file, e);
    }
  }
}
