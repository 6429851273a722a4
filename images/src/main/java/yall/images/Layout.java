package yall.images;

import com.google.cloud.tools.jib.api.JibContainerBuilder;
import com.google.cloud.tools.jib.api.buildplan.AbsoluteUnixPath;
import com.google.cloud.tools.jib.api.buildplan.FileEntriesLayer;
import com.google.cloud.tools.jib.api.buildplan.FilePermissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import yall.images.Image.Kind;

/**
 * Where things lie in an image, and in which layers. Jib gives every file a fixed time, owner and
 * mode, so equal files make equal layers.
 *
 * @param natives the folder, named after a platform, where the build unpacked DJL's libraries for
 *     it
 * @param cuda the folder that {@code images/cuda-libtorch} filled
 * @param images every image, built now or not, so that a digest does not depend on the choice
 */
record Layout(Path root, Path natives, Optional<Path> cuda, List<Image> images) {
  private static final AbsoluteUnixPath APP = AbsoluteUnixPath.get("/app");
  private static final AbsoluteUnixPath LIB = APP.resolve("lib");
  private static final AbsoluteUnixPath LIBTORCH = APP.resolve("libtorch");
  private static final AbsoluteUnixPath CUDA = APP.resolve("cuda");
  private static final AbsoluteUnixPath TOKENIZER = APP.resolve("libtokenizers.so");
  private static final FilePermissions EXECUTABLE = FilePermissions.fromOctalString("755");

  /** Large layers that seldom change come first: a node shares a layer only on an equal stack. */
  JibContainerBuilder fill(JibContainerBuilder container, Image image) throws IOException {
    container
        .setUser("65532:65532")
        .setWorkingDirectory(AbsoluteUnixPath.get("/tmp"))
        .setEntrypoint(APP.resolve("run").toString(), image.mainClass())
        .addEnvironmentVariable("HOME", "/tmp")
        .addEnvironmentVariable("YALL_HEAP_PERCENT", "60");
    if (image.kind() == Kind.CPU_MODEL_STEP) {
      addLibtorch(container, unpacked("pytorch/cpu"), "cpu");
    } else if (image.kind() == Kind.CUDA_MODEL_STEP) {
      container
          .addFileEntriesLayer(folder(cuda.orElseThrow().resolve("cuda"), CUDA))
          // Some clusters mount the driver in the second folder and leave finding it to the image.
          .addEnvironmentVariable("LD_LIBRARY_PATH", CUDA + ":/usr/local/nvidia/lib64")
          .addEnvironmentVariable("NVIDIA_DRIVER_CAPABILITIES", "compute,utility");
      addLibtorch(container, cuda.orElseThrow().resolve("torch"), "cu128");
    }
    addJars(container, image);
    if (image.kind() == Kind.CLI) {
      container.addFileEntriesLayer(
          folder(root.resolve("experiments"), APP.resolve("experiments")));
    }
    return container;
  }

  private void addLibtorch(JibContainerBuilder container, Path libtorch, String flavor)
      throws IOException {
    String bridge = "libdjl_torch.so";
    container
        .addFileEntriesLayer(folder(libtorch, LIBTORCH))
        .addFileEntriesLayer(
            layer("DJL's native code")
                .addEntry(
                    unpacked("jnilib").resolve(flavor + "/" + bridge), LIBTORCH.resolve(bridge))
                .addEntry(unpacked("native/lib").resolve("cpu/libtokenizers.so"), TOKENIZER)
                .build())
        .addEnvironmentVariable("PYTORCH_FLAVOR", flavor)
        .addEnvironmentVariable("PYTORCH_LIBRARY_PATH", LIBTORCH.toString())
        .addEnvironmentVariable("RUST_LIBRARY_PATH", TOKENIZER.toString())
        .addEnvironmentVariable("YALL_HEAP_PERCENT", "25");
  }

  private Path unpacked(String folderInJar) {
    return natives.resolve(folderInJar).resolve(natives.getFileName());
  }

  /** Other projects' jars share a layer if the same images hold them, so each is stored once. */
  private void addJars(JibContainerBuilder container, Image image) {
    Map<String, FileEntriesLayer.Builder> shared = new TreeMap<>();
    FileEntriesLayer.Builder own =
        layer("yall")
            .addEntry(root.resolve("images/run"), APP.resolve("run"), EXECUTABLE)
            .addEntry(root.resolve("cli/start-java"), APP.resolve("start-java"), EXECUTABLE);
    for (Path jar : image.jars()) {
      String name = jar.getFileName().toString();
      FileEntriesLayer.Builder layer =
          name.startsWith("yall") ? own : shared.computeIfAbsent(holders(jar), h -> layer("jars"));
      layer.addEntry(jar, LIB.resolve(name));
    }
    shared.values().forEach(layer -> container.addFileEntriesLayer(layer.build()));
    container.addFileEntriesLayer(own.build());
  }

  /** Which images hold a jar, written so that a jar that all of them hold sorts first. */
  private String holders(Path jar) {
    return String.join("", images.stream().map(i -> i.jars().contains(jar) ? "0" : "1").toList());
  }

  private static FileEntriesLayer folder(Path folder, AbsoluteUnixPath destination)
      throws IOException {
    FileEntriesLayer.Builder layer = layer(destination.toString());
    try (Stream<Path> paths = Files.walk(folder)) {
      paths
          .filter(
              path -> Files.isRegularFile(path) && !path.getFileName().toString().startsWith("."))
          .forEach(file -> layer.addEntry(file, destination.resolve(folder.relativize(file))));
    }
    return layer.build();
  }

  private static FileEntriesLayer.Builder layer(String name) {
    return FileEntriesLayer.builder().setName(name);
  }
}
