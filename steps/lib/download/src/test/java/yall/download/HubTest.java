package yall.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Sha256;
import yall.step.UsageException;

/** Against a hub that redirects as the real one does: small files relatively, weights to a CDN. */
class HubTest {
  private static final String COMMIT = "c0ffee".repeat(6) + "0123";
  private static final String PINNED = "org/tiny@" + COMMIT;
  private static final String WEIGHTS = "model.safetensors";

  @TempDir Path home;
  private final MockWebServer origin = new MockWebServer();
  private final MockWebServer cdn = new MockWebServer();
  private final List<RecordedRequest> atOrigin = new CopyOnWriteArrayList<>();
  private final List<RecordedRequest> atCdn = new CopyOnWriteArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private final Map<String, String> files =
      new ConcurrentHashMap<>(
          Map.of("config.json", "{}", "tokenizer.json", "[]", "vocab.txt", "you", WEIGHTS, "w"));
  private volatile String cdnBody = "w";
  private volatile int refusal = 404;

  @BeforeEach
  void start() throws IOException {
    serve(origin, atOrigin, this::hubAnswer);
    serve(cdn, atCdn, request -> content(request, cdnBody).setHeader("ETag", "\"the-cdns-own\""));
    environment.put("HF_ENDPOINT", origin.url("/").toString());
    environment.put("HF_HOME", home.toString());
  }

  @AfterEach
  void stop() {
    origin.close();
    cdn.close();
  }

  private static void serve(
      MockWebServer server,
      List<RecordedRequest> log,
      Function<RecordedRequest, MockResponse.Builder> answer)
      throws IOException {
    server.setDispatcher(
        new Dispatcher() {
          @Override
          public MockResponse dispatch(RecordedRequest request) {
            log.add(request);
            return answer.apply(request).build();
          }
        });
    server.start(InetAddress.getLoopbackAddress(), 0);
  }

  private MockResponse.Builder hubAnswer(RecordedRequest request) {
    List<String> path = request.getUrl().pathSegments();
    String file = path.get(path.size() - 1);
    if (path.get(0).equals("cached")) {
      return content(request, files.get(file))
          .setHeader("ETag", "W/\"" + Sha256.of(file).substring(0, 40) + "\"");
    }
    if (!files.containsKey(file) || !List.of("main", "refs/pr/1", COMMIT).contains(path.get(3))) {
      return new MockResponse.Builder().code(refusal);
    }
    MockResponse.Builder redirect = new MockResponse.Builder().setHeader("X-Repo-Commit", COMMIT);
    return file.equals(WEIGHTS)
        ? redirect
            .code(302)
            .setHeader("Location", cdn.url("/blob"))
            .setHeader("X-Linked-Etag", "\"" + Sha256.of(files.get(file)) + "\"")
        : redirect.code(307).setHeader("Location", "/cached/" + file);
  }

  private static MockResponse.Builder content(RecordedRequest request, String body) {
    return new MockResponse.Builder().body(request.getMethod().equals("HEAD") ? "" : body);
  }

  private Hub hub() {
    return new Hub(
        new Environment(environment), new Http(Duration.ofSeconds(30), Duration.ofMillis(1)));
  }

  private Path snapshot() throws IOException {
    return hub().snapshot(PINNED, Progress.SILENT);
  }

  private Path repository() {
    return home.resolve("hub/models--org--tiny");
  }

  @Test
  void aPinnedNameNeedsNoRequest() {
    assertThat(hub().pin(PINNED)).isEqualTo(PINNED);
    assertThat(atOrigin).isEmpty();
  }

  @Test
  void withoutANetworkTheLastPinStands() {
    assertThat(hub().pin("org/tiny")).isEqualTo(PINNED);
    assertThat(hub().pin("org/tiny@refs/pr/1")).isEqualTo(PINNED);
    assertThat(repository().resolve("refs/main")).hasContent(COMMIT);
    origin.close();

    assertThat(hub().pin("org/tiny")).isEqualTo(PINNED);
    assertThatThrownBy(() -> hub().pin("org/other"))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("org/other", "folder");
  }

  @ParameterizedTest
  @ValueSource(ints = {401, 403, 404})
  void aModelThatIsNotGivenOutIsWrongUsage(int status) {
    refusal = status;

    assertThatThrownBy(() -> hub().pin("org/tiny@nowhere"))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll("org/tiny@nowhere", "HF_TOKEN", "folder");
    assertThat(atOrigin).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a/b/c", "../a", "/a", "a b", "a@", "a@../b", "a@b/../c", "a--b"})
  void aMalformedNameIsRefusedWithoutARequest(String name) {
    assertThatThrownBy(() -> hub().pin(name))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("folder");
    assertThat(atOrigin).isEmpty();
  }

  @Test
  void aSnapshotHasPythonsLayoutAndIsNotAskedForTwice() throws IOException {
    Path snapshot = snapshot();

    assertThat(snapshot).isEqualTo(repository().resolve("snapshots/" + COMMIT));
    assertThat(snapshot.toFile().list()).containsExactlyInAnyOrderElementsOf(files.keySet());
    files.forEach((file, text) -> assertThat(snapshot.resolve(file)).hasContent(text));
    assertThat(Files.readSymbolicLink(snapshot.resolve(WEIGHTS)))
        .hasToString("../../blobs/" + Sha256.of("w"));

    atOrigin.clear();
    assertThat(snapshot()).isEqualTo(snapshot);
    assertThat(atOrigin).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.json", "tokenizer.json"})
  void weightsAreNotFetchedForAnUnusableRepository(String lacking) {
    files.remove(lacking);

    assertThatThrownBy(this::snapshot).isInstanceOf(UsageException.class);
    assertThat(atCdn).isEmpty();
  }

  @Test
  void weightsDamagedInTheCacheAreDownloadedAgain() throws IOException {
    Files.writeString(snapshot().resolve(WEIGHTS), "x");
    assertThat(snapshot().resolve(WEIGHTS)).hasContent("w");
  }

  @Test
  void corruptWeightsAreNotKept() throws IOException {
    cdnBody = "corrupt";
    assertThatThrownBy(this::snapshot)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(Sha256.of("w"), Sha256.of("corrupt"));

    cdnBody = "w";
    assertThat(snapshot().resolve(WEIGHTS)).hasContent("w");
  }

  @Test
  void theSavedTokenGoesToTheHubAndNotToItsCdn() throws IOException {
    Files.writeString(home.resolve("token"), "saved\n");
    snapshot();

    assertThat(atOrigin).extracting(HubTest::authorization).containsOnly("Bearer saved");
    assertThat(atCdn).extracting(HubTest::authorization).containsOnlyNulls();
  }

  @Test
  void variablesOverrideTheSavedTokenAndTheCachesPlace() throws IOException {
    Files.writeString(home.resolve("token"), "saved\n");
    environment.put("HF_TOKEN", "given");
    environment.put("HF_HUB_CACHE", home.resolve("elsewhere").toString());

    assertThat(snapshot()).startsWithRaw(home.resolve("elsewhere"));
    assertThat(atOrigin).extracting(HubTest::authorization).containsOnly("Bearer given");
  }

  @Test
  void offlineModeUsesOnlyTheCache() throws IOException {
    Path snapshot = hub().snapshot("org/tiny", Progress.SILENT);
    atOrigin.clear();
    environment.put("HF_HUB_OFFLINE", "1");

    assertThat(hub().snapshot("org/tiny", Progress.SILENT)).isEqualTo(snapshot);
    assertThatThrownBy(() -> hub().snapshot("org/other@" + COMMIT, Progress.SILENT))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("HF_HUB_OFFLINE");
    assertThat(atOrigin).isEmpty();
  }

  private static String authorization(RecordedRequest request) {
    return request.getHeaders().get("Authorization");
  }
}
