package yall.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import yall.runner.store.Store;
import yall.step.Savepoints;

/** A task's unfinished work. It lies under the task's key, so any run or pod can go on from it. */
record StoredSavepoints(Store store, Key key) implements Savepoints {

  @Override
  public Optional<Path> load(String name) throws IOException {
    return store.readFile(folder() + "/" + name);
  }

  @Override
  public void save(String name, Author author) throws IOException {
    store.writeFile(folder() + "/" + name, author::write);
  }

  void discard() throws IOException {
    store.delete(folder());
  }

  private String folder() throws IOException {
    return "unfinished/" + key.step() + "/" + key.digest();
  }
}
