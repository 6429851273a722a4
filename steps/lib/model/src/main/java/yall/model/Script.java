package yall.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDScope;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;

/** The TorchScript source {@code operators.torchscript}, loaded into libtorch and callable. */
final class Script {
  // Pickles of an empty tuple, and of an Operators object whose only attribute is training=True.
  private static final String CONSTANTS = "\200\2).";
  private static final String MODULE =
      "\200\2c__torch__\nOperators\n)\201}(X\10\0\0\0training\210ub.";

  private final PtSymbolBlock module;
  private final PtNDManager manager;
  private final Map<String, NDArray> selectors = new ConcurrentHashMap<>();

  Script(PtNDManager manager) throws IOException {
    // Only DJL's loader for files keeps autograd on.
    Path archive = Files.createTempFile("yall-operators", ".pt");
    try {
      writeArchive(archive);
      module = JniUtils.loadModule(manager, archive, false, new String[0], new String[0], true);
    } finally {
      Files.delete(archive);
    }
    this.manager = manager;
  }

  /** Calls a method. Each argument is a tensor or a list of them, and no tensor is in two. */
  NDList call(String method, Object... arguments) {
    // DJL reads the method's name, and which tensors form a list, from the tensors' names.
    NDList inputs = new NDList(named(selector(method), "module_method:" + method));
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof List<?> list) {
        for (Object tensor : list) {
          inputs.add(named(tensor, "list" + i + "[]"));
        }
      } else {
        inputs.add(named(arguments[i], ""));
      }
    }
    return IValueUtils.forward(module, inputs, true);
  }

  /** One for each method, so that threads do not rename each other's. */
  private NDArray selector(String method) {
    return selectors.computeIfAbsent(
        method,
        unused -> {
          NDArray selector = manager.create(0);
          NDScope.unregister(selector);
          return selector;
        });
  }

  private static NDArray named(Object tensor, String name) {
    NDArray array = (NDArray) tensor;
    array.setName(name);
    return array;
  }

  private static void writeArchive(Path archive) throws IOException {
    byte[] source =
        IOUtils.resourceToByteArray(
            "yall/model/operators.torchscript", Script.class.getClassLoader());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      add(zip, "version", "3\n".getBytes(ISO_8859_1));
      add(zip, "constants.pkl", CONSTANTS.getBytes(ISO_8859_1));
      add(zip, "data.pkl", MODULE.getBytes(ISO_8859_1));
      add(zip, "code/__torch__.py", source);
    }
  }

  private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
    zip.putNextEntry(new ZipEntry("operators/" + name));
    zip.write(content);
  }
}
