package yall.runner.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import yall.step.Json;

/** A real S3 service on loopback, which checks signatures and has one bucket. */
final class Seaweed {
  static final String BUCKET = "yall";

  final String keyId = "id" + UUID.randomUUID();
  final String secret = "secret" + UUID.randomUUID();
  final Map<String, String> environment;
  final S3Client client;
  private final Process process;

  Seaweed(Path folder) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program().toString(), "server"));
    command.addAll(List.of("-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1"));
    command.addAll(List.of("-master.telemetry=false", "-master.volumeSizeLimitMB=256"));
    command.addAll(List.of("-volume.max=100", "-filer.localSocket=filer.sock"));
    command.addAll(List.of("-s3", "-s3.ip.bind=127.0.0.1", "-s3.config=identities.json"));
    command.addAll(List.of("-s3.port.iceberg=0", "-s3.localSocket=s3.sock"));
    List<Integer> ports = freePorts(8);
    int next = 0;
    for (String part : List.of("s3", "master", "volume", "filer")) {
      command.add("-" + part + ".port=" + ports.get(next++));
      command.add("-" + part + ".port.grpc=" + ports.get(next++));
    }
    var identity =
        Map.of(
            "name", "yall",
            "credentials", List.of(Map.of("accessKey", keyId, "secretKey", secret)),
            "actions", List.of("Admin", "Read", "Write", "List"));
    Json.write(folder.resolve("identities.json"), Map.of("identities", List.of(identity)));
    environment =
        Map.of(
            "HOME",
            folder.toString(),
            "AWS_ENDPOINT_URL",
            "http://127.0.0.1:" + ports.get(0),
            "AWS_ACCESS_KEY_ID",
            keyId,
            "AWS_SECRET_ACCESS_KEY",
            secret);
    client = new AwsSettings(environment).s3();
    Path log = folder.resolve("log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    awaitBucket(log);
  }

  void stop() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  /** Ports that nothing listens on. */
  static List<Integer> freePorts(int count) throws IOException {
    List<ServerSocket> sockets = new ArrayList<>();
    while (sockets.size() < count) {
      sockets.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
    }
    for (ServerSocket socket : sockets) {
      socket.close();
    }
    return sockets.stream().map(ServerSocket::getLocalPort).toList();
  }

  private void awaitBucket(Path log) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
    while (true) {
      try {
        if (client.listBuckets().buckets().isEmpty()) {
          client.createBucket(create -> create.bucket(BUCKET));
        }
        client.putObject(put -> put.bucket(BUCKET).key("ready"), RequestBody.fromString("yes"));
        return;
      } catch (SdkException notYet) {
        if (!process.isAlive() || Instant.now().isAfter(deadline)) {
          throw new IOException("SeaweedFS did not start:\n" + Files.readString(log), notYet);
        }
        Thread.sleep(200);
      }
    }
  }

  private static Path program() {
    Map<String, String> variables = System.getenv();
    String cache = variables.getOrDefault("XDG_CACHE_HOME", variables.get("HOME") + "/.cache");
    Optional<Path> weed =
        Stream.concat(
                Stream.of(cache + "/yall/test-cluster/programs/env/bin"),
                Stream.of(variables.getOrDefault("PATH", "").split(File.pathSeparator)))
            .map(folder -> Path.of(folder, "weed"))
            .filter(Files::isExecutable)
            .findFirst();
    String remedy = "SeaweedFS is not installed: run `k8s/test-cluster/install programs`";
    assumeTrue(weed.isPresent() || "true".equals(variables.get("CI")), remedy);
    assertThat(weed).as(remedy).isPresent();
    return weed.orElseThrow();
  }
}
