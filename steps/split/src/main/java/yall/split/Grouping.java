package yall.split;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import yall.corpus.Example;

/** What must not be in two splits. */
enum Grouping {
  /** A speaker or a text. */
  SPEAKER,
  /** Only an example itself: the paper's random split. */
  EXAMPLE;

  private static final Pattern SPACES = Pattern.compile("\\s{2,}|[^\\S ]");

  /**
   * The examples without the later copies of a text that someone else wrote first. Reposts and
   * "thank you!" would otherwise chain most speakers into one group, which no split can divide.
   */
  List<Example> withoutSharedTexts(List<Example> examples) {
    if (this == EXAMPLE) {
      return examples;
    }
    Map<String, Example> firstCopies = new HashMap<>();
    List<Example> kept = new ArrayList<>();
    for (Example example : examples) {
      Example first = firstCopies.putIfAbsent(textKey(example), example);
      if (first == null || Objects.equals(first.speaker(), example.speaker())) {
        kept.add(example);
      }
    }
    return kept;
  }

  /** Groups the rows, in the order of each group's first. */
  List<Group> group(List<Example> examples) {
    int[] parents = IntStream.range(0, examples.size()).toArray();
    if (this == SPEAKER) {
      Map<String, Integer> texts = new HashMap<>();
      Map<String, Integer> speakers = new HashMap<>();
      for (int row = 0; row < parents.length; row++) {
        Example example = examples.get(row);
        joinFirst(texts, textKey(example), row, parents);
        String speaker = example.speaker();
        if (speaker != null && !speaker.isEmpty()) {
          joinFirst(speakers, speaker, row, parents);
        }
      }
    }
    Map<Integer, Group> groups = new LinkedHashMap<>();
    for (int row = 0; row < parents.length; row++) {
      groups
          .computeIfAbsent(root(parents, row), unused -> new Group())
          .add(row, examples.get(row).label());
    }
    return List.copyOf(groups.values());
  }

  /** Union-find: puts the row in one set with the first row that had the same key. */
  private static void joinFirst(Map<String, Integer> firsts, String key, int row, int[] parents) {
    Integer first = firsts.putIfAbsent(key, row);
    if (first != null) {
      parents[root(parents, row)] = root(parents, first);
    }
  }

  private static int root(int[] parents, int row) {
    int at = row;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** To an uncased model, texts that differ only in case or spacing are the same. */
  private static String textKey(Example example) {
    return SPACES.matcher(example.text().strip().toLowerCase(Locale.ROOT)).replaceAll(" ");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
