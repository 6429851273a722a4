package yall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.cli.Launcher.Exit;

/** Runs that end before any training. A local server stands for a hub that has no model. */
class EarlyEndIT {
  private static final Path SAMPLE = Launcher.ROOT.resolve("experiments/sample");

  @TempDir Path folder;
  private HttpServer server;
  private String address;
  private Path data;
  private Launcher yall;

  @BeforeEach
  void setUp() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort();
    data = folder.resolve("my data");
    FileUtils.copyDirectory(SAMPLE.toFile(), data.toFile());
    String cache = folder.resolve("cache").toString();
    yall =
        new Launcher(
            folder,
            Map.of(
                "HF_ENDPOINT", address,
                "HF_TOKEN", "",
                "HF_HOME", cache,
                "HF_HUB_CACHE", cache,
                "XDG_CACHE_HOME", cache));
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Test
  void aShareOfZeroIsRefusedBeforeAnyWork() throws Exception {
    Exit exit = yall.run("run", "sample", "--set=split.test=0");
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("split.test is 0");
  }

  @Test
  void aMissingFileIsNamedBeforeARunOpens() throws Exception {
    Files.delete(data.resolve("europarl.es"));

    assertRefused(run(), 3, data.resolve("europarl.es") + " does not exist", "--data");
    assertThat(yall.store()).doesNotExist();
  }

  @Test
  void anEmptyFileIsNamedBeforeARunOpens() throws Exception {
    Files.writeString(data.resolve("tweets.txt"), "");

    assertRefused(run(), 3, data.resolve("tweets.txt") + " is empty");
    assertThat(yall.store()).doesNotExist();
  }

  @Test
  void anUnknownModelIsNamedBeforeARunOpens() throws Exception {
    assertRefused(run("--set=finetune.model=nobody/nothing"), 2, "nobody/nothing");
    assertThat(yall.store()).doesNotExist();
  }

  @Test
  void aCorpusWithOneClassIsRefusedBySplit() throws Exception {
    Files.write(data.resolve("europarl.en"), numbered("I ask you about item %d."));
    Files.write(data.resolve("europarl.es"), numbered("Les pregunto a ustedes por el punto %d."));

    Exit exit = run("--json");

    assertRefused(exit, 3, "singular");
    assertThat(exit.tasks("failed")).containsExactly("split-europarl");
    assertThat(exit.json().required("results")).isEmpty();
    assertThat(exit.json().required("report").isNull()).isTrue();
    assertThat(stored("train.arrow")).hasSize(1);
    assertThat(stored(".draft-")).isEmpty();
    assertThat(stored("ending.json").get(0)).content().contains("FAILED");
  }

  @Test
  void aMissingFileIsDownloadedAndAPresentOneIsNot() throws Exception {
    Files.delete(data.resolve("tweets.txt"));
    server.createContext("/tweets.txt", exchange -> send(exchange, SAMPLE.resolve("tweets.txt")));
    Files.writeString(
        folder.resolve("own.yaml"),
        Files.readString(SAMPLE.resolveSibling("sample.yaml"))
            + "downloads:\n"
            + ("- {url: '" + address + "/tweets.txt', files: tweets.txt}\n")
            + ("- {url: '" + address + "/not-served', files: users.txt}\n"));

    Exit exit = yall.run("run", "own.yaml", "--data", "my data", "--json");

    assertThat(exit.tasks("ran")).startsWith("fetch-data-1", "mine-twitter", "split-twitter");
    assertThat(exit.tasks("failed")).containsExactly("fetch-model");
  }

  @Test
  void sigtermEndsTheRunAsStoppedAndLeavesNoDraft() throws Exception {
    CompletableFuture<HttpExchange> unanswered = new CompletableFuture<>();
    server.createContext("/", unanswered::complete);
    Process process = yall.start("run", "sample");
    try {
      unanswered.get(5, TimeUnit.MINUTES);
      assertThat(stored(".draft-")).hasSize(1);
    } finally {
      process.destroy();
    }

    Exit exit = yall.await(process);

    assertThat(exit.status()).isEqualTo(143);
    assertThat(exit.err()).doesNotContain("\tat ");
    assertThat(stored(".draft-")).isEmpty();
    assertThat(stored("ending.json").get(0)).content().contains("STOPPED");
  }

  @Test
  void theLauncherWorksThroughALinkAndInAnyLocale() throws Exception {
    Path link = Files.createSymbolicLink(data.resolve("a link"), yall.script());
    Files.writeString(folder.resolve("own.yaml"), "señal: 1");

    Exit exit = new Launcher(link, folder, Map.of("LC_ALL", "C")).run("run", "own.yaml");
    Files.delete(link);

    assertRefused(exit, 2, "own.yaml:1: 'señal' is not a known key");
  }

  @Test
  void theLauncherSaysWhenNothingIsBuilt() throws Exception {
    Path copy = Files.copy(yall.script(), folder.resolve("yall"));

    assertRefused(new Launcher(copy, folder, Map.of()).run("run", "sample"), 2, "make build");
  }

  private Exit run(String... more) throws Exception {
    Stream<String> command = Stream.of("run", "sample", "--data", data.toString());
    return yall.run(Stream.concat(command, Stream.of(more)).toArray(String[]::new));
  }

  private static void assertRefused(Exit exit, int status, String... message) {
    assertThat(exit.status()).as(exit.err()).isEqualTo(status);
    assertThat(exit.err()).doesNotContain("\tat ", "Exception");
    assertThat(exit.err().lines().filter(line -> line.startsWith("yall: ")))
        .singleElement()
        .asString()
        .contains(message);
  }

  private List<Path> stored(String prefix) throws IOException {
    try (Stream<Path> paths = Files.walk(yall.store())) {
      return paths.filter(path -> path.getFileName().toString().startsWith(prefix)).toList();
    }
  }

  private static List<String> numbered(String line) {
    return Stream.iterate(1, n -> n + 1).limit(50).map(line::formatted).toList();
  }

  private static void send(HttpExchange exchange, Path file) throws IOException {
    try (exchange) {
      exchange.sendResponseHeaders(200, Files.size(file));
      Files.copy(file, exchange.getResponseBody());
    }
  }
}
