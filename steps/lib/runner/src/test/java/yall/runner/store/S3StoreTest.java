package yall.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;
import yall.step.Failure;

class S3StoreTest extends StoreContract {
  private static final String TEMPORARY = System.getProperty("java.io.tmpdir");
  private static Seaweed service;

  private final String prefix = "tests/" + UUID.randomUUID();
  private final String location = "s3://" + Seaweed.BUCKET + "/" + prefix;
  private final Map<String, String> environment = new HashMap<>(service.environment);

  @BeforeAll
  static void start(@TempDir Path folder, @TempDir Path mirrors) throws Exception {
    service = new Seaweed(folder);
    System.setProperty("java.io.tmpdir", mirrors.toString());
  }

  @AfterAll
  static void stop() throws InterruptedException {
    System.setProperty("java.io.tmpdir", TEMPORARY);
    if (service != null) {
      service.stop();
    }
  }

  @Override
  Store open() throws IOException {
    return Stores.open(location, environment);
  }

  @Override
  void overwrite(String name, String content) {
    service.client.putObject(
        put -> put.bucket(Seaweed.BUCKET).key(prefix + "/" + name),
        RequestBody.fromString(content));
  }

  @Test
  void anUntouchedOutputIsCheckedWithoutBeingDownloaded() throws IOException {
    Map<String, String> digests = new HashMap<>();
    store.publish(
        OUTPUT,
        draft -> {
          Files.write(draft.resolve("in-parts"), new byte[17 << 20]);
          Files.write(draft.resolve("at-once"), new byte[1 << 20]);
          digests.putAll(Content.list(draft));
        });
    Store other = open();
    Path mirror = other.readFile("store.json").orElseThrow().getParent();

    assertThat(other.holds(OUTPUT, digests)).isTrue();
    assertThat(FileUtils.sizeOfDirectory(mirror.toFile())).isLessThan(100);
  }

  @Test
  void anOutputWithADamagedReceiptIsCheckedByItsBytes() throws IOException {
    Map<String, String> digests = publish(store, FILES);
    overwrite(OUTPUT + "/.receipt.json", "{");
    assertThat(open().holds(OUTPUT, digests)).isTrue();
  }

  @Test
  void anotherWritersBytesAreNeverReadUnderTheFirstOnesDigests() throws IOException {
    Map<String, String> first = publish(store, Map.of("model/a", "1", "model/b", "1"));
    for (Map<String, String> other :
        List.of(
            Map.of("model/a", "1", "model/b", "2"),
            Map.of("model/a", "1"),
            Map.of("model/a", "1", "model/b", "1", "model/c", "1"))) {
      publish(open(), other);
      assertThatThrownBy(() -> store.materialise(OUTPUT, "model", first))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("has changed");
    }
  }

  @Test
  void aLeaseIsKeptWhileItsHolderLivesAndTakenOverFromADeadOne() throws Exception {
    Bucket bucket = new Bucket(location, new AwsSettings(environment));
    Duration term = Duration.ofSeconds(3);
    overwrite("lock", "left by a killed pod");

    Lease living = Lease.take(bucket, "lock", term, () -> {});
    Future<Lease> next = threads.submit(() -> Lease.take(bucket, "lock", term, () -> {}));
    assertThatThrownBy(() -> next.get(5, TimeUnit.SECONDS)).isInstanceOf(TimeoutException.class);
    living.close();
    next.get().close();
    assertThat(store.read("lock")).isEmpty();
  }

  @Test
  void keysComeFromAProfile(@TempDir Path home) throws IOException {
    Files.writeString(
        Files.createDirectory(home.resolve(".aws")).resolve("credentials"),
        "[lab]\r\naws_access_key_id = %s\r\naws_secret_access_key = %s"
            .formatted(service.keyId, service.secret));
    removeKeys();
    environment.putAll(Map.of("HOME", home.toString(), "AWS_PROFILE", "lab"));
    assertThat(open().read("store.json")).isPresent();
  }

  @Test
  void keysComeInExchangeForAPodsToken(@TempDir Path folder) throws IOException {
    List<String> requests = new ArrayList<>();
    byte[] answer =
        """
        <AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
          <AccessKeyId>%s</AccessKeyId><SecretAccessKey>%s</SecretAccessKey>
          <SessionToken></SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration>
        </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>
        """
            .formatted(service.keyId, service.secret)
            .getBytes(UTF_8);
    HttpServer sts =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    sts.createContext(
        "/",
        exchange -> {
          requests.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          exchange.sendResponseHeaders(200, answer.length);
          exchange.getResponseBody().write(answer);
          exchange.close();
        });
    sts.start();
    try {
      removeKeys();
      Path token = Files.writeString(folder.resolve("token"), "of-the-pod");
      environment.put("AWS_WEB_IDENTITY_TOKEN_FILE", token.toString());
      environment.put("AWS_ROLE_ARN", "arn:aws:iam::1:role/yall");
      environment.put("AWS_ENDPOINT_URL_STS", "http://127.0.0.1:" + sts.getAddress().getPort());
      assertThat(open().read("store.json")).isPresent();
      assertThat(requests).singleElement().asString().contains("WebIdentityToken=of-the-pod");
    } finally {
      sts.stop(0);
    }
  }

  @Test
  void keysThatEndInANewlineWork() throws IOException {
    environment.replaceAll((name, value) -> value + "\n");
    assertThat(open().read("store.json")).isPresent();
  }

  @Test
  void missingOrWrongKeysAreNamedAsTheCause() {
    environment.put("AWS_SECRET_ACCESS_KEY", service.secret + "x");
    assertRefused(location, Failure.USAGE, "403 SignatureDoesNotMatch");
    environment.put("AWS_ACCESS_KEY_ID", service.keyId + "x");
    assertRefused(location, Failure.USAGE, "403 InvalidAccessKeyId");
    environment.remove("AWS_ACCESS_KEY_ID");
    assertRefused(location, Failure.USAGE, "Set both");
    removeKeys();
    assertRefused(location, Failure.USAGE, "No keys for S3");
  }

  @Test
  void aMissingBucketIsNamedAndNotCreated() {
    assertRefused("s3://absent/prefix", Failure.USAGE, "has no bucket absent");
    assertThat(service.client.listBuckets().buckets()).hasSize(1);
  }

  @Test
  void anUnreachableServiceIsWorthARetry() throws IOException {
    String endpoint = "http://127.0.0.1:" + Seaweed.freePorts(1).get(0);
    environment.put("AWS_ENDPOINT_URL", endpoint);
    assertRefused(location, Failure.OTHER, "Cannot reach " + endpoint);
  }

  @Test
  void aMalformedAddressIsRefusedWithoutBeingQuoted() {
    String keys = service.keyId + ":" + service.secret + "@";
    for (String bad : List.of("s3://" + keys + "yall", "s3://", "s3://yall/../x", "gs://yall")) {
      assertRefused(bad, Failure.USAGE, "s3://bucket/prefix");
    }
    environment.compute("AWS_ENDPOINT_URL", (name, url) -> url.replace("//", "//" + keys));
    assertRefused(location, Failure.USAGE, "AWS_ENDPOINT_URL must look like");
  }

  private void removeKeys() {
    environment.keySet().removeAll(List.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"));
  }

  private void assertRefused(String address, int status, String words) {
    Failure failure = Failure.of(catchThrowable(() -> Stores.open(address, environment)));
    assertThat(failure.message()).contains(words).doesNotContain(service.keyId, service.secret);
    assertThat(failure.status()).isEqualTo(status);
  }
}
