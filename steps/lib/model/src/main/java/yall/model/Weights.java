package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.LayerNorm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Brings a checkpoint's tensors onto the device as the network asks for them, and saves them. */
final class Weights {
  /** BERT's own, for layers that start from nothing. */
  private static final double INITIAL_DEVIATION = 0.02;

  private final Checkpoint checkpoint;
  private final Operators operators;
  private final SortedMap<String, Weight> all = new TreeMap<>();
  private final Map<String, UsedRows> shrunk = new HashMap<>();

  Weights(Checkpoint checkpoint, Operators operators) {
    this.checkpoint = checkpoint;
    this.operators = operators;
  }

  /** The weights whose names start with {@code prefix}, computed with in {@code type}. */
  Part part(String prefix, Type type, boolean trained) {
    return new Part(prefix, type, trained);
  }

  /** The names of those brought in so far. */
  List<String> names() {
    return List.copyOf(all.keySet());
  }

  List<Weight> trained() {
    return all.values().stream().filter(weight -> weight.master() != null).toList();
  }

  /** Saves in fp32, with the weight and bias of {@code layer} divided by {@code divisor}. */
  void save(Path file, String layer, float divisor) throws IOException {
    SortedMap<String, Shape> shapes = new TreeMap<>();
    all.forEach((name, weight) -> shapes.put(name, weight.working().getShape()));
    shrunk.forEach((name, rows) -> shapes.put(name, rows.wholeShape));
    Safetensors.write(
        file,
        shapes,
        name -> {
          NDArray tensor = inFullPrecision(Objects.requireNonNull(all.get(name)));
          return name.startsWith(layer + ".") ? tensor.div(divisor) : tensor;
        },
        "");
  }

  /** Frozen weights come from the checkpoint, so that bf16 never rounds them. */
  private NDArray inFullPrecision(Weight weight) {
    UsedRows rows = shrunk.get(weight.name());
    if (rows != null) {
      return rows.expand(weight.trained(), pretrained(weight.name(), rows.wholeShape));
    }
    return weight.master() != null
        ? weight.master()
        : pretrained(weight.name(), weight.working().getShape());
  }

  private NDArray pretrained(String name, Shape shape) {
    return operators.copy(checkpoint.read(name, shape, operators), Type.FLOAT);
  }

  /** One part of the network: the embeddings, a layer or the head. */
  final class Part {
    private final String prefix;
    private final Type type;
    private final boolean trained;

    private Part(String prefix, Type type, boolean trained) {
      this.prefix = prefix;
      this.type = type;
      this.trained = trained;
    }

    UnaryOperator<NDArray> embedding(String name, int rows, int width) {
      NDArray table = load(name + ".weight", new Shape(rows, width));
      return ids -> operators.rows(table, ids);
    }

    /** If it is trained, it holds only the {@code used} rows. */
    UnaryOperator<NDArray> embedding(String name, int rows, int width, BitSet used) {
      if (!trained) {
        return embedding(name, rows, width);
      }
      String weight = name + ".weight";
      UsedRows kept = new UsedRows(used, new Shape(rows, width), operators);
      shrunk.put(prefix + weight, kept);
      try (NDArray small =
          Torch.keepOnly(() -> kept.shrink(pretrained(prefix + weight, kept.wholeShape)))) {
        NDArray table = add(weight, small);
        return ids -> operators.rows(table, kept.places(ids));
      }
    }

    UnaryOperator<NDArray> linear(String name, int inputs, int outputs) {
      return linear(
          load(name + ".weight", new Shape(outputs, inputs)),
          load(name + ".bias", new Shape(outputs)));
    }

    /** A linear layer that starts from random weights. */
    UnaryOperator<NDArray> newLinear(String name, int inputs, int outputs, Random random) {
      float[] values = new float[outputs * inputs];
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) (INITIAL_DEVIATION * random.nextGaussian());
      }
      return linear(
          add(name + ".weight", operators.upload(values, Type.FLOAT).reshape(outputs, inputs)),
          add(name + ".bias", operators.zeros(new Shape(outputs))));
    }

    UnaryOperator<NDArray> layerNorm(String name, int width, float epsilon) {
      Shape shape = new Shape(width);
      NDArray scale = load(name + ".weight", shape);
      NDArray shift = load(name + ".bias", shape);
      return x -> LayerNorm.layerNorm(x, shape, scale, shift, epsilon).head();
    }

    private UnaryOperator<NDArray> linear(NDArray weight, NDArray bias) {
      return x -> Linear.linear(x, weight, bias).head();
    }

    private NDArray load(String name, Shape shape) {
      try (NDArray saved = checkpoint.read(prefix + name, shape, operators)) {
        return add(name, saved);
      }
    }

    private NDArray add(String name, NDArray value) {
      NDArray working = operators.copy(value, type);
      NDArray master = null;
      if (trained) {
        master = type == Type.FLOAT ? working.stopGradient() : operators.copy(value, Type.FLOAT);
        working.setRequiresGradient(true);
      }
      all.put(prefix + name, new Weight(prefix + name, working, master));
      return working;
    }
  }
}
