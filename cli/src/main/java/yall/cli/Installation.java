package yall.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import yall.cli.experiment.Catalogue;

/** The folder that holds the launcher and the bundled experiments. */
public record Installation(Path root) {
  private static final String COMMIT = "# branch.oid ";
  static final String UNKNOWN = "unknown";

  public static Installation current() {
    return new Installation(Path.of(System.getProperty("yall.root", ".")));
  }

  public Catalogue experiments() {
    return new Catalogue(root.resolve("experiments"));
  }

  /** The folder of the store. */
  static Path home() {
    String home = System.getenv().getOrDefault("YALL_HOME", "");
    return Path.of(home.isEmpty() ? ".yall" : home);
  }

  /** The bundled sample's data. */
  Path sample() {
    return root.resolve("experiments/sample");
  }

  /** What the run record says of the code and the machine. */
  public Map<String, String> environment() {
    Map<String, String> environment = new TreeMap<>();
    environment.put("java", System.getProperty("java.vendor") + " " + Runtime.version());
    environment.put("os", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    environment.put("git-commit", UNKNOWN);
    environment.put("git-dirty", UNKNOWN);
    environment.putAll(Version.packed(root));
    List<String> status = gitStatus();
    if (!status.isEmpty() && status.get(0).startsWith(COMMIT)) {
      boolean dirty = status.stream().anyMatch(line -> !line.startsWith("#"));
      environment.put("git-commit", status.get(0).substring(COMMIT.length()));
      environment.put("git-dirty", Boolean.toString(dirty));
    }
    return environment;
  }

  private List<String> gitStatus() {
    // Otherwise git would describe any repository that yall happens to be unpacked in.
    if (!Files.exists(root.resolve(".git"))) {
      return List.of();
    }
    try {
      Process git =
          new ProcessBuilder("git", "--no-optional-locks", "status", "--porcelain=v2", "--branch")
              .directory(root.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (var output = git.inputReader(StandardCharsets.UTF_8)) {
        return output.lines().toList();
      }
    } catch (IOException noGit) {
      return List.of();
    }
  }
}
