package yall.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import yall.corpus.Resources;
import yall.step.Json;

/** Shows a page to a headless Chromium that can reach one server on loopback, and no other. */
final class Browser {
  /**
   * What one frame showed, with everything unfolded.
   *
   * @param overflow how far the page scrolls sideways, in pixels
   * @param fetched the addresses that the page asked for, reachable or not
   * @param scrolled the tables that are wider than their panel
   * @param clipped the labels that do not fit in their chart
   */
  record Frame(
      int width,
      int overflow,
      String title,
      String text,
      List<String> tags,
      List<String> fetched,
      List<String> scrolled,
      List<String> clipped) {}

  /** {@code strays} are the requests that reached the server and were not for the page. */
  record Visit(List<Frame> frames, List<String> strays) {}

  private Browser() {}

  static Visit open(String html, Path scratch) throws IOException, InterruptedException {
    String program = chromium();
    String harness = String.join("\n", Resources.lines(Browser.class, "frames.html"));
    Map<String, String> pages = Map.of("/", harness, "/page", html);
    List<String> strays = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", exchange -> serve(exchange, pages, strays));
    server.start();
    try {
      String dom = dump(program, "http://127.0.0.1:" + server.getAddress().getPort(), scratch);
      String seen = Jsoup.parse(dom).select("#seen").first().wholeText();
      return new Visit(List.of(Json.MAPPER.readValue(seen, Frame[].class)), strays);
    } finally {
      server.stop(0);
    }
  }

  private static void serve(HttpExchange exchange, Map<String, String> pages, List<String> strays)
      throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().toString();
      if (!pages.containsKey(path)) {
        strays.add(path);
      }
      // With no charset here, the page has to name its own, as it must when it is a file.
      exchange.getResponseHeaders().set("Content-Type", "text/html");
      exchange.sendResponseHeaders(pages.containsKey(path) ? 200 : 404, 0);
      exchange.getResponseBody().write(pages.getOrDefault(path, "").getBytes(UTF_8));
    }
  }

  private static String dump(String program, String address, Path scratch)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                program,
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + Files.createTempDirectory(scratch, "profile"),
                "--dump-dom",
                address));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox"); // Chromium does not start as root with it.
    }
    Path dom = scratch.resolve("dom.html");
    Path log = scratch.resolve("chromium.log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("Chromium ends").isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    return Files.readString(dom);
  }

  private static String chromium() {
    Optional<String> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(
                folder -> Stream.of("chromium", "google-chrome").map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .map(Path::toString)
            .findFirst();
    String remedy = "Neither chromium nor google-chrome is on the PATH";
    assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), remedy);
    assertThat(found).as(remedy).isPresent();
    return found.orElseThrow();
  }
}
