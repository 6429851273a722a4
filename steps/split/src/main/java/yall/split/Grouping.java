package yall.split;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import yall.corpus.DisjointSets;
import yall.corpus.Example;
import yall.corpus.NearDuplicates;

/** What must not be in two splits. */
enum Grouping {
  /** A speaker, or a text and its near-duplicates. */
  SPEAKER,
  /** Only an example itself: the paper's random split. */
  EXAMPLE;

  /**
   * Groups the rows, in the order of each group's first.
   *
   * @param dropShared whether to leave out the later copies of a text that someone else wrote
   *     first. Reposts and "thank you!" chain many speakers into one group, which no split divides.
   */
  List<Group> group(List<Example> examples, boolean dropShared) {
    DisjointSets sets = new DisjointSets(examples.size());
    List<Integer> rows =
        this == SPEAKER
            ? joinSpeakersAndCopies(examples, dropShared, sets)
            : IntStream.range(0, examples.size()).boxed().toList();
    Map<Integer, Group> groups = new LinkedHashMap<>();
    for (int row : rows) {
      groups
          .computeIfAbsent(sets.first(row), unused -> new Group())
          .add(row, examples.get(row).label());
    }
    return List.copyOf(groups.values());
  }

  /** Returns the rows that are kept. */
  private static List<Integer> joinSpeakersAndCopies(
      List<Example> examples, boolean dropShared, DisjointSets sets) {
    int[] firstCopies = NearDuplicates.firstCopies(examples.stream().map(Example::text).toList());
    Map<String, Integer> speakers = new HashMap<>();
    List<Integer> kept = new ArrayList<>();
    for (int row = 0; row < firstCopies.length; row++) {
      String speaker = examples.get(row).speaker();
      if (dropShared && !Objects.equals(speaker, examples.get(firstCopies[row]).speaker())) {
        continue;
      }
      kept.add(row);
      sets.join(row, firstCopies[row]);
      if (speaker != null && !speaker.isEmpty()) {
        sets.joinFirst(speakers, speaker, row);
      }
    }
    return kept;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
