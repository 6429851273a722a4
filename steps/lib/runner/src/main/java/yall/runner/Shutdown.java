package yall.runner;

/** Tells work that was cut off by Ctrl-C or SIGTERM from work that failed. */
public final class Shutdown {
  private Shutdown() {}

  /** Whether shutdown hooks have started, and may be deleting drafts under a running step. */
  public static boolean begun() {
    try {
      Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
      return false;
    } catch (IllegalStateException shuttingDown) {
      return true;
    }
  }
}
