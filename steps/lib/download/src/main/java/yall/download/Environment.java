package yall.download;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Environment variables, of which a blank one counts as unset. */
record Environment(Map<String, String> variables) {

  Optional<String> get(String name) {
    return Optional.ofNullable(variables.get(name)).map(String::strip).filter(v -> !v.isEmpty());
  }

  /** The path in {@code name}. As in huggingface_hub, it may start with {@code ~/}. */
  Path path(String name, Path otherwise) {
    return get(name)
        .map(path -> path.startsWith("~/") ? home().resolve(path.substring(2)) : Path.of(path))
        .orElse(otherwise)
        .toAbsolutePath();
  }

  Path cacheHome() {
    return path("XDG_CACHE_HOME", home().resolve(".cache"));
  }

  private Path home() {
    return Path.of(get("HOME").orElse(System.getProperty("user.home")));
  }

  /** Names no value, since one of them can be a token. */
  @Override
  public String toString() {
    return "Environment";
  }
}
