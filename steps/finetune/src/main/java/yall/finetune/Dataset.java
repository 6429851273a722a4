package yall.finetune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.model.Tokenizer;
import yall.model.Tokens;
import yall.step.InputException;

/**
 * Texts, tokenised once, and their labels.
 *
 * @param tables the same texts, file by file
 */
record Dataset(List<Tokens> texts, List<Plurality> labels, List<List<Tokens>> tables) {

  private Dataset(List<Tokens> texts, List<Plurality> labels) {
    this(texts, labels, List.of(texts));
  }

  /** Reads example tables, which together must hold both classes. */
  static List<List<Example>> read(List<Path> files) throws IOException {
    List<List<Example>> examples = new ArrayList<>();
    for (Path file : files) {
      examples.add(ExampleTable.read(file));
    }
    for (Plurality label : Plurality.values()) {
      if (examples.stream().flatMap(List::stream).noneMatch(example -> example.label() == label)) {
        throw new InputException(
            "There is no %s example in %s; training needs both classes, in train and in dev."
                .formatted(
                    label.label(),
                    files.stream().map(Path::toString).collect(Collectors.joining(", "))));
      }
    }
    return examples;
  }

  static Dataset of(List<List<Example>> examples, Tokenizer tokenizer) {
    List<List<Tokens>> tables = examples.stream().map(tokenizer::encode).toList();
    return new Dataset(
        tables.stream().flatMap(List::stream).toList(),
        examples.stream().flatMap(List::stream).map(Example::label).toList(),
        tables);
  }

  int size() {
    return texts.size();
  }

  /** One epoch's batches, in an order that depends only on the seed and the epoch. */
  List<Dataset> batches(int size, long seed, int epoch) {
    List<Integer> order = IntStream.range(0, size()).boxed().collect(Collectors.toList());
    Collections.shuffle(order, new Random(new SplittableRandom(seed).nextLong() + epoch));
    List<Dataset> batches = new ArrayList<>();
    for (int start = 0; start < size(); start += size) {
      List<Integer> rows = order.subList(start, Math.min(size(), start + size));
      batches.add(
          new Dataset(
              rows.stream().map(texts::get).toList(), rows.stream().map(labels::get).toList()));
    }
    return batches;
  }
}
