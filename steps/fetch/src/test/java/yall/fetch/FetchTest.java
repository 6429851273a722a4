package yall.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okio.Buffer;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import yall.download.Hub;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;
import yall.step.StepCommand;

class FetchTest {
  @TempDir Path folder;
  private final MockWebServer server = new MockWebServer();
  private Path out;
  private CommandLine command;

  @BeforeEach
  void start() throws IOException {
    server.start(InetAddress.getLoopbackAddress(), 0);
    out = folder.resolve("work/out");
    Map<String, String> environment =
        Map.of("XDG_CACHE_HOME", folder + "/cache", "HF_ENDPOINT", server.url("/").toString());
    command = StepCommand.of(new Fetch(environment));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private int fetch(String... args) {
    return command.execute(
        Stream.concat(Stream.of(args), Stream.of("--out", out.toString())).toArray(String[]::new));
  }

  private String serve(String name, byte[] content) {
    server.enqueue(new MockResponse.Builder().body(new Buffer().write(content)).build());
    return server.url("/" + name).toString();
  }

  /** Each member holds its own path, after "in ". */
  private static byte[] archive(String name, String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (name.endsWith(".zip")) {
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (String member : members) {
          zip.putNextEntry(new ZipEntry(member));
          zip.write(("in " + member).getBytes(UTF_8));
        }
      }
    } else {
      try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
        for (String member : members) {
          TarArchiveEntry entry = new TarArchiveEntry(member);
          entry.setSize(("in " + member).length());
          tar.putArchiveEntry(entry);
          tar.write(("in " + member).getBytes(UTF_8));
          tar.closeArchiveEntry();
        }
      }
    }
    return bytes.toByteArray();
  }

  private void unpack(String name, byte[] archive, long limit, String member) throws IOException {
    new Archive(Files.write(folder.resolve(name), archive), limit, Progress.SILENT)
        .unpack(List.of(out.resolve(member)));
  }

  @Test
  void aPlainDownloadIsTheOneFile() {
    String url = serve("x.jsonl", "text".getBytes(UTF_8));

    assertThat(fetch("--url", url, "--sha256", Sha256.of("text"), "--file", "a/b.jsonl")).isZero();
    assertThat(out.resolve("a/b.jsonl")).hasContent("text");
    assertThat(folder.resolve("cache/yall/downloads")).isNotEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.zip", "c.tgz", "c.tar.gz"})
  void membersAreFoundAtAnyDepthAndWrittenOnlyWhereAsked(String name) throws IOException {
    String url = serve(name, archive(name, "x/y/a.txt", "../b.txt", "../other.txt", "._a.txt"));

    assertThat(fetch("--url", url, "--file", "c/a.txt,c/b.txt")).isZero();

    assertThat(out.resolve("c/a.txt")).hasContent("in x/y/a.txt");
    assertThat(out.resolve("c/b.txt")).hasContent("in ../b.txt");
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(file -> file.toString().endsWith(".txt"))).hasSize(2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.zip", "c.tgz"})
  void aMissingOrAmbiguousMemberLeavesNoOutput(String name) throws IOException {
    String url = serve(name, archive(name, "a.txt", "x/b.txt", "y/b.txt"));

    assertThat(fetch("--url", url, "--file", "a.txt", "absent.txt")).isEqualTo(3);
    assertThat(fetch("--url", url, "--file", "a.txt", "b.txt")).isEqualTo(3);
    assertThat(out).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.zip", "c.tgz"})
  void anArchivePastTheLimitIsRefusedBeforeItIsWritten(String name) {
    assertThatThrownBy(() -> unpack(name, archive(name, "a.txt"), 7, "a.txt"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("more than 7 bytes");
    assertThat(out).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.zip", "c.tgz"})
  void aTruncatedArchiveIsBadInput(String name) throws IOException {
    byte[] whole = archive(name, "a.txt");
    byte[] cut = Arrays.copyOf(whole, whole.length - 6);

    assertThatThrownBy(() -> unpack(name, cut, Archive.LIMIT, "a.txt"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void aChangedByteInAZipIsNoticed() throws IOException {
    byte[] changed =
        new String(archive("c.zip", "a.txt"), ISO_8859_1)
            .replace("in a", "on a")
            .getBytes(ISO_8859_1);

    assertThatThrownBy(() -> unpack("c.zip", changed, Archive.LIMIT, "a.txt"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("CRC");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--file a",
        "--url URL/a",
        "--url URL/a --file a b",
        "--url URL/a --file ../a",
        "--url URL/a --file /a",
        "--url URL/a --file a --sha256 abc",
        "--url URL/a.zip --file x/a y/a",
        "--url a --file a",
        "--url URL/a --file a --model m"
      })
  void wrongUsageIsRefusedWithoutARequest(String line) {
    assertThat(fetch(line.replace("URL/", server.url("/").toString()).split(" "))).isEqualTo(2);
    assertThat(server.getRequestCount()).isZero();
  }

  @Test
  void aModelIsPinnedAndCopiedWithoutWhatElseTheCacheHolds() throws IOException {
    String commit = "a".repeat(40);
    Path snapshot = folder.resolve("cache/huggingface/hub/models--tiny/snapshots/" + commit);
    Files.createDirectories(snapshot);
    Path blob = Files.writeString(folder.resolve("blob"), "content");
    for (String file : Hub.FILES) {
      Files.createSymbolicLink(snapshot.resolve(file), blob);
    }
    Files.writeString(snapshot.resolve("README.md"), "Python put this here.");
    server.enqueue(
        new MockResponse.Builder()
            .setHeader("X-Repo-Commit", commit)
            .setHeader("ETag", "e")
            .build());

    assertThat(fetch("--model", "tiny")).isZero();

    assertThat(command.getCommandSpec().findOption("--model").<String>getValue())
        .isEqualTo("tiny@" + commit);
    assertThat(out.resolve("model").toFile().list()).containsExactlyInAnyOrderElementsOf(Hub.FILES);
    assertThat(out.resolve("model/config.json")).hasContent("content");
    assertThat(Files.isSymbolicLink(out.resolve("model/config.json"))).isFalse();
  }
}
