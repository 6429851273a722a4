package yall.images;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.step.Json;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Builds real archives, on an empty base, from a small project with two steps. */
class BuildImagesTest {
  private static final String STEP = "META-INF/services/yall.step.Step";

  @TempDir Path root;

  @BeforeEach
  void writeProject() throws IOException {
    project(root);
  }

  @Test
  void aStepsImageHoldsItsJarsAndTheRunnersAndStartsItWithoutRoot() throws IOException {
    build(root, "count");

    Map<String, byte[]> files = files("count");
    assertThat(files)
        .containsOnlyKeys(
            "app/run",
            "app/start-java",
            "app/lib/yall-count-7.jar",
            "app/lib/yall-runner-7.jar",
            "app/lib/json.jar",
            "app/lib/s3.jar");
    assertThat(root.resolve("cli/target/lib/yall-count-7.jar"))
        .hasBinaryContent(files.get("app/lib/yall-count-7.jar"));
    JsonNode config = Json.MAPPER.readTree(archive("count").get("config.json")).get("config");
    assertThat(config.get("User").asText()).isEqualTo("65532:65532");
    assertThat(config.get("Entrypoint"))
        .map(JsonNode::asText)
        .containsExactly("/app/run", "a.Count");
  }

  @Test
  void onlyModelStepsCarryLibtorchAndEachOfOneKind() throws IOException {
    build(root, "--cuda=" + root.resolve("wheels"));

    assertThat(files("learn").get("app/libtorch/libtorch.so")).asString(UTF_8).contains("cpu");
    assertThat(files("learn-cuda").get("app/libtorch/libtorch.so"))
        .asString(UTF_8)
        .contains("wheels");
    assertThat(files("learn-cuda").get("app/libtorch/libdjl_torch.so"))
        .asString(UTF_8)
        .contains("cu128");
    assertThat(files("learn-cuda")).containsKeys("app/cuda/libcudart.so", "app/libtokenizers.so");
    assertThat(files("yall").keySet())
        .contains("app/lib/yall.jar", "app/lib/yall-learn-7.jar", "app/experiments/sample/text")
        .noneMatch(name -> name.contains("torch") || name.contains("stale"));
  }

  @Test
  void cudaImagesAreBuiltOnlyWhenAskedFor() throws IOException {
    assertThat(build(root))
        .map(line -> line.substring(0, line.indexOf('@')))
        .containsExactly(
            "localhost/yall/yall:7", "localhost/yall/count:7", "localhost/yall/learn:7");
  }

  @Test
  void theJarsThatTwoImagesShareLieInSharedLayers() throws IOException {
    build(root);

    List<String> count = layers("count");
    assertThat(layers("learn")).containsAll(count.subList(0, count.size() - 1));
    assertThat(count).hasSizeGreaterThan(1);
  }

  @Test
  void aDigestDependsOnContentAloneNotOnFolderTimeOrChoice(@TempDir Path other) throws IOException {
    project(other);
    try (Stream<Path> paths = Files.walk(other)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000));
      }
    }
    List<String> digests = build(root);
    assertThat(build(other, "learn")).containsExactly(digests.get(2));
    assertThat(build(other)).isEqualTo(digests);

    Files.writeString(other.resolve("images/run"), "changed");
    assertThat(build(other)).doesNotContainAnyElementsOf(digests);
  }

  @Test
  void anUnknownImageOrBadTagIsWrongUsage() {
    assertThat(execute(root, "cuont")).isEqualTo(2);
    assertThat(execute(root, "--tag=two words")).isEqualTo(2);
  }

  @Test
  void aStepThatRunsOnAnotherVersionOfAJarThanTheCliIsRefused() throws IOException {
    module(root, "count", "lib/json-older.jar", "a.Count");
    assertThatThrownBy(() -> new Build(root).images())
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("json-older.jar");
  }

  private static List<String> build(Path root, String... arguments) throws IOException {
    assertThat(execute(root, arguments)).isZero();
    return Files.readAllLines(root.resolve("images/target/digests.txt"));
  }

  private static int execute(Path root, String... more) {
    List<String> arguments =
        new ArrayList<>(List.of("--to=tar", "--base=scratch", "--architecture=amd64"));
    arguments.add("--root=" + root);
    arguments.add("--natives=" + root.resolve("linux"));
    arguments.add("--cache=" + root.resolve("cache"));
    Collections.addAll(arguments, more);
    return StepCommand.configure(new CommandLine(new BuildImages()))
        .execute(arguments.toArray(String[]::new));
  }

  private List<String> layers(String image) throws IOException {
    List<String> layers = new ArrayList<>();
    JsonNode manifest = Json.MAPPER.readTree(archive(image).get("manifest.json"));
    manifest.get(0).get("Layers").forEach(layer -> layers.add(layer.asText()));
    return layers;
  }

  private Map<String, byte[]> files(String image) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String layer : layers(image)) {
      files.putAll(untar(new GZIPInputStream(new ByteArrayInputStream(archive(image).get(layer)))));
    }
    return files;
  }

  private Map<String, byte[]> archive(String image) throws IOException {
    return untar(Files.newInputStream(root.resolve("images/target/" + image + ".tar")));
  }

  private static Map<String, byte[]> untar(InputStream bytes) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (TarArchiveInputStream tar = new TarArchiveInputStream(bytes)) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isDirectory()) {
          files.put(entry.getName(), tar.readAllBytes());
        }
      }
    }
    return files;
  }

  private static void project(Path root) throws IOException {
    for (String file :
        List.of(
            "cli/start-java",
            "images/run",
            "experiments/sample/text",
            "linux/pytorch/cpu/linux/libtorch.so",
            "linux/jnilib/linux/cpu/libdjl_torch.so",
            "linux/jnilib/linux/cu128/libdjl_torch.so",
            "linux/native/lib/linux/cpu/libtokenizers.so",
            "wheels/torch/libtorch.so",
            "wheels/cuda/libcudart.so.12")) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.writeString(root.resolve(file), file);
    }
    Files.createSymbolicLink(root.resolve("wheels/cuda/libcudart.so"), Path.of("libcudart.so.12"));
    for (String name :
        List.of("json", "s3", "djl", "pytorch-native-cpu", "stale", "yall-model-7")) {
      jar(root.resolve("cli/target/lib/" + name + ".jar"), Map.of(name, name));
    }
    module(root, "count", "lib/json.jar", "a.Count");
    module(root, "learn", "lib/json.jar:lib/yall-model-7.jar:lib/djl.jar", "a.Learn");
    jar(
        root.resolve("cli/target/lib/yall-runner-7.jar"),
        Map.of("META-INF/yall/yall-runner.jars", "lib/json.jar:lib/s3.jar"));
    String manifest =
        """
        Main-Class: a.Yall
        Class-Path: lib/json.jar lib/s3.jar lib/djl.jar lib/pytorch-native-cpu.jar
          lib/yall-model-7.jar lib/yall-runner-7.jar lib/yall-count-7.jar lib/yall-learn-7.jar
        """;
    jar(
        root.resolve("cli/target/yall.jar"),
        Map.of(
            "META-INF/MANIFEST.MF",
            manifest,
            "META-INF/maven/yall/yall-cli/pom.properties",
            "version=7"));
  }

  private static void module(Path root, String step, String jars, String main) throws IOException {
    jar(
        root.resolve("cli/target/lib/yall-" + step + "-7.jar"),
        Map.of("META-INF/yall/yall-" + step + ".jars", jars, STEP, main + "\n"));
  }

  private static void jar(Path file, Map<String, String> entries) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> content : new TreeMap<>(entries).entrySet()) {
        ZipEntry entry = new ZipEntry(content.getKey());
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(content.getValue().getBytes(UTF_8));
      }
    }
  }
}
