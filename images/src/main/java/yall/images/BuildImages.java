package yall.images;

import com.google.cloud.tools.jib.api.CacheDirectoryCreationException;
import com.google.cloud.tools.jib.api.Containerizer;
import com.google.cloud.tools.jib.api.DockerDaemonImage;
import com.google.cloud.tools.jib.api.ImageReference;
import com.google.cloud.tools.jib.api.InvalidImageReferenceException;
import com.google.cloud.tools.jib.api.Jib;
import com.google.cloud.tools.jib.api.JibContainerBuilder;
import com.google.cloud.tools.jib.api.LogEvent;
import com.google.cloud.tools.jib.api.RegistryException;
import com.google.cloud.tools.jib.api.RegistryImage;
import com.google.cloud.tools.jib.api.TarImage;
import com.google.cloud.tools.jib.api.buildplan.Platform;
import com.google.cloud.tools.jib.frontend.CredentialRetrieverFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.images.Image.Kind;
import yall.step.StepCommand;
import yall.step.UsageException;

/** What {@code images/build} runs once the jars are built. Prints each image with its digest. */
@Command(name = "images/build")
public final class BuildImages implements Callable<Integer> {
  private enum Destination {
    TAR,
    DOCKER,
    PUSH
  }

  @Option(names = "--root", required = true)
  private Path root;

  @Option(names = "--to", required = true)
  private Destination destination;

  @Option(names = "--architecture", required = true)
  private String architecture;

  @Option(names = "--natives", required = true)
  private Path natives;

  @Option(names = "--cache", required = true)
  private Path cache;

  @Option(names = "--base", defaultValue = "eclipse-temurin:17.0.17_10-jre-noble")
  private String base;

  @Option(names = "--registry", defaultValue = "localhost/yall")
  private String registry;

  @Option(names = "--tag")
  private Optional<String> tag = Optional.empty();

  @Option(names = "--cuda")
  private Optional<Path> cuda = Optional.empty();

  @Option(names = "--insecure")
  private boolean insecure;

  @Parameters private List<String> names = new ArrayList<>();

  public static void main(String[] args) {
    System.exit(StepCommand.configure(new CommandLine(new BuildImages())).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Build build = new Build(root);
    Layout layout = new Layout(root, natives, cuda, build.images());
    Path target = Files.createDirectories(root.resolve("images/target"));
    Path digests = target.resolve("digests.txt");
    List<Image> chosen = choose(layout.images());
    Files.deleteIfExists(digests);
    List<String> lines = new ArrayList<>();
    for (Image image : chosen) {
      String name = registry + "/" + image.name() + ":" + tag.orElse(build.version());
      try {
        Containerizer output = output(name, target.resolve(image.name() + ".tar"));
        String line = name + "@" + layout.fill(start(), image).containerize(output).getDigest();
        System.out.println(line);
        lines.add(line);
      } catch (InvalidImageReferenceException e) {
        throw new UsageException(e.getMessage() + ". Check REGISTRY, TAG and BASE_IMAGE.");
      } catch (ExecutionException | RegistryException | CacheDirectoryCreationException e) {
        Throwable cause =
            e instanceof ExecutionException && e.getCause() != null ? e.getCause() : e;
        throw new IOException("Could not build %s on %s: %s".formatted(name, base, cause), e);
      }
    }
    Files.write(digests, lines);
    return 0;
  }

  private List<Image> choose(List<Image> images) {
    List<String> known = images.stream().map(Image::name).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new UsageException(
            "There is no image %s. IMAGES may name: %s.".formatted(name, String.join(" ", known)));
      }
    }
    return images.stream()
        .filter(image -> names.isEmpty() || names.contains(image.name()))
        .filter(image -> image.kind() != Kind.CUDA_MODEL_STEP || cuda.isPresent())
        .toList();
  }

  private JibContainerBuilder start() throws InvalidImageReferenceException {
    // Jib reads tar://PATH and docker://NAME by itself.
    return (base.contains("://") ? Jib.from(base) : Jib.from(inRegistry(base)))
        .setPlatforms(Set.of(new Platform(architecture, "linux")));
  }

  private Containerizer output(String name, Path archive) throws InvalidImageReferenceException {
    Containerizer output =
        switch (destination) {
          case TAR -> Containerizer.to(TarImage.at(archive).named(name));
          case DOCKER -> Containerizer.to(DockerDaemonImage.named(name));
          case PUSH -> Containerizer.to(inRegistry(name));
        };
    return output
        .setBaseImageLayersCache(cache)
        .setApplicationLayersCache(cache)
        .setAllowInsecureRegistries(insecure)
        .addEventHandler(LogEvent.class, BuildImages::log);
  }

  /** With the credentials that {@code docker login} stored, and no others. */
  private static RegistryImage inRegistry(String name) throws InvalidImageReferenceException {
    ImageReference image = ImageReference.parse(name);
    Path folder =
        Path.of(
            System.getenv()
                .getOrDefault("DOCKER_CONFIG", System.getProperty("user.home") + "/.docker"));
    return RegistryImage.named(image)
        .addCredentialRetriever(
            CredentialRetrieverFactory.forImage(image, BuildImages::log)
                .dockerConfig(folder.resolve("config.json")));
  }

  private static void log(LogEvent event) {
    if (event.getLevel() == LogEvent.Level.WARN) {
      System.err.println("images: " + event.getMessage());
    }
  }
}
