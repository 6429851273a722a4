package yall.runner;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import yall.runner.store.LocalStore;

/** An empty store inside another, which is safe from garbage collection until it is closed. */
public final class Scratch implements Closeable {
  static final String AREA = "scratch";

  private final LocalStore home;
  private final String name;
  private final Closeable lock;

  public Scratch(LocalStore home, String id) throws IOException {
    this.home = home;
    this.name = AREA + "/" + id;
    this.lock = home.lock(name, () -> {});
  }

  public Path folder() {
    return home.materialise(name);
  }

  public void delete() throws IOException {
    home.delete(name);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
