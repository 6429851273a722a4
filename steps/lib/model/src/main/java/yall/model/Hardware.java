package yall.model;

import ai.djl.util.Utils;
import ai.djl.util.cuda.CudaUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What this machine can compute with. Loads no libtorch, so that planning a run stays quick. */
final class Hardware {
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");
  private static final Pattern BF16_FLAG = Pattern.compile("\\b(avx512_|amx_)?bf16\\b");
  private static final int FIRST_CUDA_ARCHITECTURE_WITH_BF16 = 80;

  private Hardware() {}

  /** Why no GPU can be used, or empty if one can. */
  static Optional<String> whyNoGpu() {
    // DJL would take the CPU build of libtorch on any host, and then train on the CPU in silence.
    if (!Utils.getEnvOrSystemProperty("PYTORCH_FLAVOR", "cpu").startsWith("cu")) {
      return Optional.of("this installation has the CPU build of libtorch");
    }
    return CudaUtils.getGpuCount() > 0
        ? Optional.empty()
        : Optional.of("the NVIDIA driver is missing or shows no device");
  }

  /** Whether bf16 is native. Emulated, it is slower than fp32. */
  static boolean hasBf16(Device device) {
    if (device == Device.CUDA) {
      return cudaArchitecture() >= FIRST_CUDA_ARCHITECTURE_WITH_BF16;
    }
    return cpuInfo("flags")
        .or(() -> cpuInfo("Features"))
        .filter(BF16_FLAG.asPredicate())
        .isPresent();
  }

  static String name(Device device) {
    return device == Device.CUDA
        ? "NVIDIA sm_" + cudaArchitecture()
        : cpuInfo("model name").orElse(System.getProperty("os.arch"));
  }

  private static int cudaArchitecture() {
    return Integer.parseInt(CudaUtils.getComputeCapability(0));
  }

  private static Optional<String> cpuInfo(String key) {
    if (!Files.exists(CPU_INFO)) {
      return Optional.empty();
    }
    try (Stream<String> lines = Files.lines(CPU_INFO)) {
      return lines
          .filter(line -> line.startsWith(key))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
