package yall.model;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** BERT's encoder, which is also RoBERTa's. Its tensors have one row for each token of a batch. */
final class Encoder {
  private final Config config;
  private final Type type;
  private final Operators operators;
  private final Embeddings embeddings;
  private final List<Layer> layers = new ArrayList<>();

  /** The first of the upper layers: the lowest that is or was trained, or else the last. */
  private final int firstUpper;

  /** The names of the weights that {@link #lower} computes with. */
  final List<String> lowerWeights;

  /**
   * In training, it trains the layers from {@code frozen} up, and the embeddings only if that is
   * all of them.
   *
   * @param words the tokens whose embeddings are trained, and which alone can be read then
   */
  Encoder(
      Config config,
      Weights weights,
      int frozen,
      boolean training,
      BitSet words,
      Type type,
      Operators operators) {
    firstUpper = Math.min(frozen, config.layers() - 1);
    this.config = config;
    this.type = type;
    this.operators = operators;
    String root = config.family().type;
    // A lookup gains nothing from bf16.
    embeddings =
        new Embeddings(
            weights.part(root + ".embeddings.", Type.FLOAT, training && frozen == 0), words);
    IntConsumer addLayer =
        i ->
            layers.add(
                new Layer(
                    weights.part(
                        root + ".encoder.layer." + i + ".", type, training && i >= frozen)));
    IntStream.range(0, firstUpper).forEach(addLayer);
    lowerWeights = weights.names();
    IntStream.range(firstUpper, config.layers()).forEach(addLayer);
  }

  /** Each token's vector after the embeddings and the frozen layers: [tokens, width]. */
  NDArray lower(Batch batch, UnaryOperator<NDArray> dropout) {
    NDArray embedded = Torch.keepOnly(() -> embeddings.apply(batch, dropout));
    return through(layers.subList(0, firstUpper), embedded, batch, dropout);
  }

  /** From what {@link #lower} gives to each classified token's final vector: [targets, width]. */
  NDArray upper(NDArray lower, Batch batch, UnaryOperator<NDArray> dropout) {
    int last = layers.size() - 1;
    NDArray hidden = through(layers.subList(firstUpper, last), lower, batch, dropout);
    // Nothing reads the last layer's other rows, so there they only serve as keys and values.
    NDArray pooled = operators.rows(hidden, batch.pooledRows);
    return layers.get(last).apply(pooled, batch.pooledTokens, hidden, batch, dropout);
  }

  private static NDArray through(
      List<Layer> layers, NDArray hidden, Batch batch, UnaryOperator<NDArray> dropout) {
    for (Layer layer : layers) {
      NDArray tokens = hidden;
      hidden = Torch.keepOnly(() -> layer.apply(tokens, batch.allTokens, tokens, batch, dropout));
    }
    return hidden;
  }

  private final class Embeddings {
    private final UnaryOperator<NDArray> words;
    private final UnaryOperator<NDArray> positions;
    private final UnaryOperator<NDArray> types;
    private final UnaryOperator<NDArray> norm;

    Embeddings(Weights.Part weights, BitSet used) {
      words = weights.embedding("word_embeddings", config.vocabulary(), config.width(), used);
      positions = weights.embedding("position_embeddings", config.positions(), config.width());
      types = weights.embedding("token_type_embeddings", config.tokenTypes(), config.width());
      norm = weights.layerNorm("LayerNorm", config.width(), config.epsilon());
    }

    NDArray apply(Batch batch, UnaryOperator<NDArray> dropout) {
      NDArray sum =
          words
              .apply(batch.ids)
              .add(types.apply(batch.types))
              .add(positions.apply(batch.positions));
      return dropout.apply(operators.cast(norm.apply(sum), type));
    }
  }

  private final class Layer {
    private final UnaryOperator<NDArray> query;
    private final UnaryOperator<NDArray> key;
    private final UnaryOperator<NDArray> value;
    private final UnaryOperator<NDArray> mixHeads;
    private final UnaryOperator<NDArray> attentionNorm;
    private final UnaryOperator<NDArray> expand;
    private final UnaryOperator<NDArray> contract;
    private final UnaryOperator<NDArray> outputNorm;

    Layer(Weights.Part weights) {
      int width = config.width();
      query = weights.linear("attention.self.query", width, width);
      key = weights.linear("attention.self.key", width, width);
      value = weights.linear("attention.self.value", width, width);
      mixHeads = weights.linear("attention.output.dense", width, width);
      attentionNorm = weights.layerNorm("attention.output.LayerNorm", width, config.epsilon());
      expand = weights.linear("intermediate.dense", width, config.innerWidth());
      contract = weights.linear("output.dense", config.innerWidth(), width);
      outputNorm = weights.layerNorm("output.LayerNorm", width, config.epsilon());
    }

    /**
     * The next vectors of {@code rows}, each of which attends to the {@code tokens} of its text.
     */
    NDArray apply(
        NDArray rows, Padding layout, NDArray tokens, Batch batch, UnaryOperator<NDArray> dropout) {
      NDArray attended = mixHeads.apply(attend(rows, layout, tokens, batch, dropout));
      NDArray hidden = attentionNorm.apply(dropout.apply(attended).addi(rows));

      NDArray fedForward = contract.apply(Activation.gelu(expand.apply(hidden)));
      return outputNorm.apply(dropout.apply(fedForward).addi(hidden));
    }

    private NDArray attend(
        NDArray rows, Padding layout, NDArray tokens, Batch batch, UnaryOperator<NDArray> dropout) {
      List<NDArray> queries = layout.pad(query.apply(rows));
      List<NDArray> keys = batch.allTokens.pad(key.apply(tokens));
      List<NDArray> values = batch.allTokens.pad(value.apply(tokens));
      List<NDArray> contexts = new ArrayList<>();
      for (int block = 0; block < queries.size(); block++) {
        NDArray weights =
            operators.attentionWeights(queries.get(block), keys.get(block), batch.masks.get(block));
        contexts.add(dropout.apply(weights).batchMatMul(values.get(block)));
      }
      return layout.pack(contexts);
    }
  }
}
