package yall.images;

import java.nio.file.Path;
import java.util.Set;

/** One image, by what it holds. Its jars lie where the build left them. */
record Image(String name, Kind kind, String mainClass, Set<Path> jars) {
  enum Kind {
    /** The command line, which plans and settles every step but computes with no model. */
    CLI,
    STEP,
    CPU_MODEL_STEP,
    CUDA_MODEL_STEP
  }
}
