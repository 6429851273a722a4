package yall.runner.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import yall.step.UsageException;

/** Opens a store of either kind. The AWS SDK's classes load only for a bucket. */
public final class Stores {
  private Stores() {}

  /**
   * Opens a store, and starts one if the folder or prefix has none. A bucket must exist.
   *
   * @param location a folder, or {@code s3://bucket/prefix}
   * @param environment where a bucket's {@code AWS_*} settings are read from
   */
  public static Store open(String location, Map<String, String> environment) throws IOException {
    if (location.startsWith("s3://")) {
      return S3Store.open(location, environment);
    }
    if (location.contains("://")) {
      throw new UsageException("A store is a folder or s3://bucket/prefix, not any other URL.");
    }
    return LocalStore.open(Path.of(location));
  }
}
