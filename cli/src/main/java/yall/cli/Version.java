package yall.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.IVersionProvider;

/** What {@code yall --version} prints. An archive keeps that line, in place of a git repository. */
final class Version implements IVersionProvider {
  private static final String CHANGED = ", with changes";
  private static final Pattern SOURCE = Pattern.compile("\\(commit (\\w+)(" + CHANGED + ")?\\)");

  @Override
  public String[] getVersion() {
    String number = Version.class.getPackage().getImplementationVersion();
    String line = "yall " + Objects.requireNonNullElse(number, "unpackaged");
    Map<String, String> source = Installation.current().environment();
    String commit = source.getOrDefault("git-commit", Installation.UNKNOWN);
    if (!commit.equals(Installation.UNKNOWN)) {
      line += " (commit " + commit + ("true".equals(source.get("git-dirty")) ? CHANGED : "") + ")";
    }
    return new String[] {line};
  }

  /** What the run record says of the code that the archive in {@code root} was made from. */
  static Map<String, String> packed(Path root) {
    try {
      Matcher source = SOURCE.matcher(Files.readString(root.resolve("libexec/version")));
      return source.find()
          ? Map.of("git-commit", source.group(1), "git-dirty", "" + (source.group(2) != null))
          : Map.of();
    } catch (IOException noArchive) {
      return Map.of();
    }
  }
}
