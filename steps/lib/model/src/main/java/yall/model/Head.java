package yall.model;

import ai.djl.ndarray.NDArray;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import yall.corpus.Plurality;

/** From a token's vector to two logits, exactly as Transformers' classifiers do it, in fp32. */
final class Head {
  /** The name of the layer that gives the logits. */
  final String outputName;

  private final Family family;
  private final @Nullable UnaryOperator<NDArray> pooler;
  private final UnaryOperator<NDArray> output;

  /** Goes on from the checkpoint's head if that was trained for this task, and else starts anew. */
  Head(Checkpoint checkpoint, Pooling pooling, Weights.Part weights, Random random) {
    family = checkpoint.config().family();
    int width = checkpoint.config().width();
    int classes = Plurality.values().length;
    boolean trained = checkpoint.pooling().equals(Optional.of(pooling));
    if (pooling != Pooling.CLS) {
      pooler = null;
    } else if (trained || (family == Family.BERT && checkpoint.has(family.pooler + ".weight"))) {
      // BERT's pooler is pretrained.
      pooler = weights.linear(family.pooler, width, width);
    } else {
      pooler = weights.newLinear(family.pooler, width, width, random);
    }
    outputName = pooling == Pooling.CLS ? family.pooledOutput : "classifier";
    output =
        trained
            ? weights.linear(outputName, width, classes)
            : weights.newLinear(outputName, width, classes, random);
  }

  NDArray logits(NDArray vectors, UnaryOperator<NDArray> dropout) {
    if (pooler != null) {
      vectors = pooler.apply(family == Family.ROBERTA ? dropout.apply(vectors) : vectors).tanh();
    }
    return output.apply(dropout.apply(vectors));
  }
}
