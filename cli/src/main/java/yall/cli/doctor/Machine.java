package yall.cli.doctor;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import yall.model.Compute;
import yall.model.Device;
import yall.model.Precision;
import yall.step.Progress;

/** The checks that contact nothing. */
public final class Machine {
  private static final int NEWEST_TESTED_JAVA = 25;
  private static final long GIB = 1L << 30;

  /** BERT-large's weights, gradients and two moments alone take 5 GiB. */
  private static final long AMPLE_MEMORY = 8 * GIB;

  private static final long AMPLE_HEAP = GIB / 2;
  private static final long AMPLE_DISK = 5 * GIB;

  private Machine() {}

  public static Finding java() {
    String seen =
        "%s %s in %s"
            .formatted(
                System.getProperty("java.vendor"),
                Runtime.version(),
                System.getProperty("java.home"));
    return Runtime.version().feature() <= NEWEST_TESTED_JAVA
        ? Finding.ok("Java", seen)
        : Finding.note(
            "Java",
            seen + ", newer than yall was tested on",
            "If it warns or fails, set JAVA_HOME to Java 17 to " + NEWEST_TESTED_JAVA + ".");
  }

  /** In a container, the total is its limit. */
  public static Finding memory() {
    return memory(
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize(),
        Runtime.getRuntime().maxMemory());
  }

  static Finding memory(long total, long heap) {
    String seen = size(total) + ", of which Java's heap may take " + size(heap);
    if (heap < AMPLE_HEAP) {
      return Finding.note("memory", seen, "Real corpora need more heap: set JAVA_OPTS=-Xmx1g.");
    }
    return total < AMPLE_MEMORY
        ? Finding.note(
            "memory",
            seen,
            "That is tight for BERT-large: take a smaller finetune.model, or raise finetune.freeze.")
        : Finding.ok("memory", seen);
  }

  public static Finding store(Path home) {
    Path folder = home.toAbsolutePath();
    Path existing = folder;
    while (!Files.exists(existing)) {
      existing = Objects.requireNonNull(existing.getParent());
    }
    String elsewhere = "Set YALL_HOME to another folder.";
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      return Finding.problem("store", existing + " is no folder that you can write to", elsewhere);
    }
    try {
      long free = Files.getFileStore(existing).getUsableSpace();
      String seen = folder + ", with " + size(free) + " free";
      return free < AMPLE_DISK
          ? Finding.note("store", seen, "Models fill that quickly: run `yall gc`. " + elsewhere)
          : Finding.ok("store", seen);
    } catch (IOException e) {
      return Finding.problem("store", existing + " cannot be read: " + e.getMessage(), elsewhere);
    }
  }

  /** Loads libtorch as a training would. */
  public static Finding device(Path root) {
    Map<String, String> facts = new HashMap<>();
    try {
      Compute.of(Device.AUTO, Precision.AUTO)
          .announce(
              new Progress() {
                @Override
                public void fact(String name, String value) {
                  facts.put(name, value);
                }
              });
    } catch (RuntimeException | LinkageError e) {
      return Finding.problem(
          "device",
          "libtorch does not load: " + ExceptionUtils.getRootCauseMessage(e),
          "Check any PYTORCH_* variable, that Java is built for this processor, and that"
              + " DJL_CACHE_DIR (default: ~/.djl.ai) has room. Linux needs glibc 2.28 or later.");
    }
    String seen =
        "%s (%s) in %s, %s threads, libtorch %s"
            .formatted(
                facts.get("device"),
                facts.get("hardware"),
                facts.get("precision"),
                facts.get("threads"),
                facts.get("libtorch"));
    if (Device.CUDA.toString().equals(facts.get("device"))) {
      return Finding.ok("device", seen);
    }
    if (System.getenv().getOrDefault("PYTORCH_FLAVOR", "").startsWith("cu")) {
      return Finding.problem(
          "device",
          seen + "; CUDA was asked for, but shows no GPU",
          "Check the driver with nvidia-smi, and CUDA_VISIBLE_DEVICES.");
    }
    return Files.exists(Path.of("/dev/nvidiactl"))
        ? Finding.note(
            "device",
            seen + "; an NVIDIA GPU is not used",
            "Run: eval \"$('" + root.resolve("images/cuda-libtorch") + "')\"")
        : Finding.ok("device", seen);
  }

  private static String size(long bytes) {
    return String.format(Locale.ROOT, "%.1f GiB", (double) bytes / GIB);
  }
}
