package yall.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import mockwebserver3.SocketEffect;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import yall.step.Failure;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;

@Timeout(120)
class DownloadsTest {
  private static final String TEXT = "0123456789";

  @TempDir Path cache;
  private final MockWebServer server = new MockWebServer();
  private Downloads downloads;
  private String url;

  @BeforeEach
  void start() throws IOException {
    server.start(InetAddress.getLoopbackAddress(), 0);
    url = server.url("/corpus.txt").toString();
    downloads = new Downloads(cache, new Http(Duration.ofSeconds(30), Duration.ofMillis(1)));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Path get() throws IOException {
    return downloads.get(new Source(url, null), Progress.SILENT);
  }

  private static MockResponse.Builder status(int code) {
    return new MockResponse.Builder().code(code);
  }

  private void answer(MockResponse.Builder... responses) {
    Stream.of(responses).forEach(response -> server.enqueue(response.build()));
  }

  /** Promises all of the text, and sends four bytes. */
  private static MockResponse.Builder start(String etag) {
    return status(200).body("0123").setHeader("Content-Length", 10).setHeader("ETag", etag);
  }

  private static MockResponse.Builder cutShort(String etag) {
    return start(etag).onResponseEnd(SocketEffect.ShutdownConnection.INSTANCE);
  }

  private static MockResponse.Builder rest() {
    return status(206).body("456789").setHeader("Content-Range", "bytes 4-9/10");
  }

  private Headers secondRequest() throws InterruptedException {
    server.takeRequest();
    return server.takeRequest().getHeaders();
  }

  private List<Path> filesWithContent() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(Files::isRegularFile).filter(f -> f.toFile().length() > 0).toList();
    }
  }

  @Test
  void aFileIsDownloadedOnceAndReportsProgress() throws IOException {
    answer(status(200).body(TEXT));
    List<String> seen = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public void advance(String activity, long done, long total, String detail) {
            seen.add(activity + " " + done + "/" + total);
          }
        };
    Source source = new Source(url, Sha256.of(TEXT).toUpperCase(Locale.ROOT));

    Path file = downloads.get(source, progress);

    assertThat(downloads.get(source, progress)).isEqualTo(file).hasContent(TEXT);
    assertThat(server.getRequestCount()).isEqualTo(1);
    assertThat(seen).endsWith("corpus.txt 10/10");
  }

  @Test
  void aBrokenTransferResumesOnlyTheSameVersion() throws Exception {
    answer(cutShort("\"v1\""), rest());

    assertThat(get()).hasContent(TEXT);
    Headers resumed = secondRequest();
    assertThat(resumed.get("Range")).isEqualTo("bytes=4-");
    assertThat(resumed.get("If-Range")).isEqualTo("\"v1\"");
  }

  @Test
  void aLaterRunResumesWhatAnEarlierOneGaveUpOn() throws IOException {
    answer(cutShort("\"v1\""), status(503), status(429), status(500), status(503), rest());

    assertThatThrownBy(this::get).isInstanceOf(IOException.class).hasMessageContaining("HTTP 503");
    assertThat(server.getRequestCount()).isEqualTo(Http.ATTEMPTS);
    assertThat(get()).hasContent(TEXT);
  }

  @Test
  void aServerThatIgnoresRangeStartsTheFileAgain() throws IOException {
    answer(cutShort("\"v1\""), status(200).body("another version"));

    assertThat(get()).hasContent("another version");
  }

  @Test
  void aWeakEtagIsNotTrustedForResuming() throws Exception {
    answer(cutShort("W/\"v1\""), status(200).body(TEXT));

    assertThat(get()).hasContent(TEXT);
    assertThat(secondRequest().get("Range")).isNull();
  }

  @Test
  void aWrongOrRefusedRangeStartsTheFileAgain() throws IOException {
    answer(cutShort("\"v1\""), rest().setHeader("Content-Range", "bytes 2-7/10"));
    answer(cutShort("\"v1\""), status(416), status(200).body("fresh"));

    assertThat(get()).hasContent("fresh");
  }

  @Test
  void aStalledTransferIsResumed() throws IOException {
    downloads = new Downloads(cache, new Http(Duration.ofSeconds(2), Duration.ofMillis(1)));
    answer(start("\"v1\""), rest());

    assertThat(get()).hasContent(TEXT);
  }

  @Test
  void aWrongDigestNamesBothAndKeepsNothing() throws IOException {
    answer(status(200).body("other").setHeader("ETag", "\"v1\""));

    assertThatThrownBy(() -> downloads.get(new Source(url, Sha256.of(TEXT)), Progress.SILENT))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(Sha256.of(TEXT), Sha256.of("other"));
    assertThat(filesWithContent()).isEmpty();
  }

  @Test
  void aMissingFileIsBadInputAndIsNotRetried() {
    answer(status(404));
    url += "?signature=secret";

    assertThatThrownBy(this::get)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("404")
        .hasMessageNotContaining("secret");
    assertThat(server.getRequestCount()).isEqualTo(1);
  }

  @Test
  void anUnreachableHostSaysWhereToPutTheFileWhichIsThenVerified() throws IOException {
    server.close();
    Source source = new Source(url, Sha256.of(TEXT));

    Failure failure = Failure.of(catchThrowable(() -> downloads.get(source, Progress.SILENT)));
    assertThat(failure.status()).isEqualTo(Failure.OTHER);
    Path byHand = Path.of(failure.message().replaceFirst(".* put it at ", ""));

    Files.writeString(byHand, "other");
    assertThatThrownBy(() -> downloads.get(source, Progress.SILENT))
        .hasMessageContainingAll(Sha256.of(TEXT), Sha256.of("other"));
    Files.writeString(byHand, TEXT);
    assertThat(downloads.get(source, Progress.SILENT)).hasContent(TEXT);
  }

  @Test
  void threadsShareOneTransfer() throws Exception {
    answer(status(200).body(TEXT));
    ExecutorService pool = Executors.newFixedThreadPool(4);
    List<Future<Path>> files = pool.invokeAll(Collections.<Callable<Path>>nCopies(4, this::get));
    pool.shutdown();

    for (Future<Path> file : files) {
      assertThat(file.get()).hasContent(TEXT);
    }
    assertThat(server.getRequestCount()).isEqualTo(1);
  }

  @Test
  void aSecondProcessWaitsForTheFirstInsteadOfDownloading() throws Exception {
    CountDownLatch asked = new CountDownLatch(1);
    CountDownLatch release = new CountDownLatch(1);
    server.setDispatcher(
        new Dispatcher() {
          @Override
          public MockResponse dispatch(RecordedRequest request) throws InterruptedException {
            asked.countDown();
            release.await();
            return status(200).body(TEXT).build();
          }
        });
    downloads = Downloads.fromEnvironment(Map.of("YALL_CACHE", cache.toString()));
    ExecutorService pool = Executors.newSingleThreadExecutor();
    Future<Path> first = pool.submit(this::get);
    pool.shutdown();
    asked.await();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    Process second =
        new ProcessBuilder(java, "-cp", classes, Second.class.getName(), cache.toString(), url)
            .start();
    try (BufferedReader said = second.inputReader(UTF_8)) {
      assertThat(said.readLine()).startsWith("waiting for another process");
      release.countDown();
      assertThat(Path.of(said.readLine())).isEqualTo(first.get()).hasContent(TEXT);
      assertThat(server.getRequestCount()).isEqualTo(1);
    } finally {
      release.countDown();
      second.destroy();
    }
  }

  static final class Second implements Progress {
    public static void main(String[] args) throws IOException {
      Downloads downloads = Downloads.fromEnvironment(Map.of("YALL_CACHE", args[0]));
      System.out.println(downloads.get(new Source(args[1], null), new Second()));
    }

    @Override
    public void say(String message) {
      System.out.println(message);
    }
  }
}
