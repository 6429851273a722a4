package yall.runner.pod;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import yall.runner.store.Stores;

/**
 * The scratch store of a rerun on a cluster. Its location alone tells a pod that it serves a rerun,
 * so the exit handler can remove it even if no run was ever opened there.
 *
 * @param home the store that it lies in, which has the uploaded inputs
 */
public record RerunStore(String home, String folder) {
  private static final String PREFIX = "scratch/rerun-";
  private static final Pattern LOCATION = Pattern.compile("(.+)/(" + PREFIX + "[0-9a-f-]{36})");

  /** A new one. */
  public static RerunStore in(String home) {
    return new RerunStore(home, PREFIX + UUID.randomUUID());
  }

  /** Empty for any other store. */
  public static Optional<RerunStore> at(String location) {
    Matcher parts = LOCATION.matcher(location);
    return parts.matches()
        ? Optional.of(new RerunStore(parts.group(1), parts.group(2)))
        : Optional.empty();
  }

  /** The store that keeps the uploads for runs at this location. */
  public static String homeOf(String location) {
    return at(location).map(RerunStore::home).orElse(location);
  }

  /** A pod's settings for MLflow. A rerun is a check and not a result, so it has none. */
  public static Map<String, String> tracking(String location) {
    return at(location).isPresent() ? Map.of() : System.getenv();
  }

  public String location() {
    return home + "/" + folder;
  }

  public void delete(Map<String, String> environment) throws IOException {
    Stores.open(home, environment).delete(folder);
  }
}
