package yall.audit;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import yall.corpus.Example;
import yall.corpus.Passage;
import yall.corpus.Spreadsheet;

/** Examples for a person to judge. The sheet shows no label, and its order tells of none. */
final class Sample {
  static final String FILE = "sample.csv";
  static final String ID = "id";
  static final String JUDGEMENT = "judgement";

  private record Turn(int number, Example example) {}

  private Sample() {}

  /** Draws at random from each domain's two classes in turn, so each has an equal part. */
  static List<Example> draw(List<Example> examples, int size, long seed) {
    Random random = new Random(seed);
    List<Example> shuffled = new ArrayList<>(examples);
    Collections.shuffle(shuffled, random);
    Map<Stratum, Integer> drawn = new HashMap<>();
    Set<String> ids = new HashSet<>();
    List<Turn> turns = new ArrayList<>();
    for (Example example : shuffled) {
      if (ids.add(example.id())) {
        turns.add(new Turn(drawn.merge(Stratum.of(example), 1, Integer::sum), example));
      }
    }
    turns.sort(Comparator.comparingInt(Turn::number));
    List<Example> sample = new ArrayList<>(turns.stream().limit(size).map(Turn::example).toList());
    Collections.shuffle(sample, random);
    return sample;
  }

  static void write(Path file, List<Example> sample) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write('\uFEFF'); // Excel reads UTF-8 only behind a byte order mark.
      Spreadsheet sheet = new Spreadsheet(out, List.of(ID, "text", JUDGEMENT));
      for (Example example : sample) {
        sheet.add(List.of(example.id(), Passage.of(example).marked(), ""));
      }
    }
  }
}
