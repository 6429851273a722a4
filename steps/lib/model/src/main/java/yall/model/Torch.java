package yall.model;

import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.util.function.Supplier;

/** The way into libtorch: loading it, and the lifetime of its tensors. */
final class Torch {
  private Torch() {}

  /** Call before any DJL class loads: otherwise DJL reports its use and downloads native code. */
  static void stayOffline() {
    System.setProperty("ai.djl.offline", "true");
  }

  static String version() {
    return engine().getVersion();
  }

  /** An owner for tensors, with the calling thread set up to compute with them. */
  static PtNDManager open(Compute compute) {
    setUpThread(compute.threads());
    ai.djl.Device device =
        compute.device() == Device.CUDA ? ai.djl.Device.gpu() : ai.djl.Device.cpu();
    return (PtNDManager) engine().newBaseManager(device);
  }

  /** libtorch keeps its settings for each thread. */
  static void setUpThread(int cores) {
    engine();
    // Asking makes libtorch give the thread its default now, and not later in place of ours.
    JniUtils.getNumThreads();
    JniUtils.setNumThreads(cores);
    // The optimizer rewrites a TorchScript method after its first calls, which changes its
    // rounding.
    JniUtils.setGraphExecutorOptimize(false);
  }

  /** Frees every tensor that {@code work} makes, except the one that it returns. */
  static NDArray keepOnly(Supplier<NDArray> work) {
    NDArray result =
        scoped(
            () -> {
              NDArray kept = work.get();
              NDScope.unregister(kept);
              return kept;
            });
    NDScope.register(result);
    return result;
  }

  /** Frees every tensor that {@code work} makes. */
  static <T> T scoped(Supplier<T> work) {
    try (NDScope scope = new NDScope()) {
      scope.suppressNotUsedWarning();
      return work.get();
    }
  }

  /** Runs {@code work} with autograd recording. */
  static <T> T recording(Supplier<T> work) {
    JniUtils.setGradMode(true);
    try {
      return work.get();
    } finally {
      JniUtils.setGradMode(false);
    }
  }

  private static Engine engine() {
    stayOffline();
    Engine engine = Engine.getEngine("PyTorch");
    JniUtils.setGradMode(false);
    return engine;
  }
}
