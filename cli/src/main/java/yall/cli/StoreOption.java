package yall.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.runner.store.Stores;

/** {@code --store}, for the commands that read run records from either kind of store. */
final class StoreOption {
  @Option(
      names = "--store",
      paramLabel = "DIR|URL",
      description = "A folder or s3://bucket/prefix (default: $YALL_HOME).")
  private @Nullable String location;

  String location() {
    return location == null ? Installation.home().toString() : location;
  }

  Store open() throws IOException {
    return location().contains("://")
        ? Stores.open(location(), System.getenv())
        : LocalStore.inspect(Path.of(location()));
  }
}
