package yall.images;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import yall.images.Image.Kind;
import yall.step.UsageException;

/** The jars that {@code ./yall} runs on, and the images that they make. */
final class Build {
  private final Path cli;
  private final String mainClass;
  private final String version;
  private final Set<Path> libraries = new TreeSet<>();

  Build(Path root) throws IOException {
    cli = root.resolve("cli/target/yall.jar");
    try (JarFile jar = new JarFile(cli.toFile())) {
      Attributes manifest = jar.getManifest().getMainAttributes();
      mainClass = manifest.getValue(Attributes.Name.MAIN_CLASS);
      // Not the folder's listing, which can have jars left by an older build.
      for (String entry : manifest.getValue(Attributes.Name.CLASS_PATH).split(" ", -1)) {
        libraries.add(cli.resolveSibling(entry));
      }
    }
    libraries.removeIf(jar -> jar.getFileName().toString().startsWith("pytorch-native-"));
    Properties project = new Properties();
    project.load(
        new StringReader(text(cli, "META-INF/maven/yall/yall-cli/pom.properties").orElseThrow()));
    version = project.getProperty("version");
  }

  String version() {
    return version;
  }

  List<Image> images() throws IOException {
    Set<Path> all = new TreeSet<>(libraries);
    all.add(cli);
    List<Image> images = new ArrayList<>(List.of(new Image("yall", Kind.CLI, mainClass, all)));
    for (Path jar : libraries) {
      Optional<String> step = text(jar, "META-INF/services/yall.step.Step").map(String::strip);
      if (step.isPresent()) {
        String name =
            jar.getFileName()
                .toString()
                .replace("-" + version + ".jar", "")
                .replaceFirst("yall-", "");
        Set<Path> jars = jarsOf(name);
        jars.addAll(jarsOf("runner"));
        if (jars.contains(module("model"))) {
          images.add(new Image(name, Kind.CPU_MODEL_STEP, step.get(), jars));
          images.add(new Image(name + "-cuda", Kind.CUDA_MODEL_STEP, step.get(), jars));
        } else {
          images.add(new Image(name, Kind.STEP, step.get(), jars));
        }
      }
    }
    return images;
  }

  /** A module's jar and those that it lists as the ones that it runs on. */
  private Set<Path> jarsOf(String name) throws IOException {
    Set<Path> jars = new TreeSet<>(Set.of(module(name)));
    String listing =
        text(module(name), "META-INF/yall/yall-" + name + ".jars")
            .orElseThrow(
                () ->
                    new UsageException(
                        name + " lists no jars: add maven-dependency-plugin to its pom."));
    for (String entry : listing.strip().split(":", -1)) {
      Path jar = cli.resolveSibling(entry);
      if (!libraries.contains(jar)) {
        throw new UsageException(
            "%s runs on %s, but the cli has another version of it. Set one in the root pom.xml."
                .formatted(name, jar.getFileName()));
      }
      jars.add(jar);
    }
    return jars;
  }

  private Path module(String name) {
    return cli.resolveSibling("lib/yall-" + name + "-" + version + ".jar");
  }

  private static Optional<String> text(Path jar, String name) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry entry = zip.getEntry(name);
      return entry == null
          ? Optional.empty()
          : Optional.of(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
    }
  }
}
