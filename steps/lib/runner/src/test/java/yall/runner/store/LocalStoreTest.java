package yall.runner.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

class LocalStoreTest extends StoreContract {
  @TempDir Path folder;

  @Override
  Store open() throws IOException {
    return Stores.open(folder.toString(), Map.of());
  }

  @Override
  void overwrite(String name, String content) throws IOException {
    Files.writeString(folder.resolve(name), content);
  }
}
