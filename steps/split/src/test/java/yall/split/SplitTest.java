package yall.split;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static yall.corpus.Plurality.PLURAL;
import static yall.corpus.Plurality.SINGULAR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Stats;
import yall.corpus.Trace;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;
import yall.step.StepCommand;

class SplitTest {
  @TempDir Path folder;
  private final List<Example> corpus = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {40, 100, 1000})
  void splitsAreBalancedApartAndNearTheirShares(int speakers) throws IOException {
    addSpeakers(speakers);
    for (int seed = 1; seed <= 10; seed++) {
      List<List<Example>> splits = split("--seed=" + seed);
      assertApart(splits, Example::speaker);
      assertApart(splits, Example::text);
      for (List<Example> split : splits) {
        assertThat(plurals(split) * 2).isEqualTo(split.size());
      }
      double kept = stats().kept();
      assertThat(splits.get(1).size() / kept).isBetween(0.08, 0.12);
      assertThat(splits.get(2).size() / kept).isBetween(0.08, 0.12);
      assertThat(kept).isGreaterThan(0.95 * 2 * plurals(corpus));
      assertThat(stats().records()).isEqualTo(corpus.size());
    }
  }

  @Test
  void aTextThatEveryoneWroteDoesNotJoinThem() throws IOException {
    for (int speaker = 0; speaker < 20; speaker++) {
      add("s" + speaker, SINGULAR, speaker % 2 == 0 ? "you rock" : "You  rock");
      add("s" + speaker, SINGULAR, "you alone " + speaker);
      add("s" + speaker, PLURAL, "you together " + speaker);
    }
    assertThat(split()).extracting(List::size).containsExactly(32, 4, 4);
    assertThat(stats().dropped())
        .isEqualTo(Map.of("shared_text", 19L, "surplus", 1L, "unmatched", 0L));
  }

  @Test
  void eachClassHasTheSameTracesUnlessMatchingIsOff() throws IOException {
    for (int i = 0; i < 900; i++) {
      // Clitics mark most singulars and few plurals; only plurals have a form left.
      String text =
          i % 3 == 0 ? (i % 10 == 0 ? "you'll " : "you ") : (i % 2 == 0 ? "you'll " : "you ");
      add("s" + i % 100, i % 3 == 0 ? PLURAL : SINGULAR, text + (i % 45 == 0 ? "y'all " : "") + i);
    }
    for (List<Example> split : split()) {
      assertThat(traces(split, PLURAL)).isNotEmpty().isEqualTo(traces(split, SINGULAR));
    }
    assertThat(stats().dropped()).containsEntry("unmatched", 2 * 20L);
    assertThat(stats().records()).isEqualTo(corpus.size());

    List<Example> train = split("--match=none").get(0);
    assertThat(traces(train, PLURAL)).isNotEqualTo(traces(train, SINGULAR));
  }

  @Test
  void aPluralIsMatchedByItsOwnSpeakerFirst() throws IOException {
    for (int i = 0; i < 600; i++) {
      add("s" + i / 6, i % 6 == 0 ? PLURAL : SINGULAR, "you " + i);
    }
    assertThat(
            split().stream().flatMap(List::stream).collect(groupingBy(Example::speaker)).values())
        .hasSize(100)
        .allSatisfy(
            own -> assertThat(own).extracting(Example::label).containsExactly(PLURAL, SINGULAR));
  }

  @Test
  void aSplitWithoutAnyMatchKeepsOnePair() throws IOException {
    IntStream.range(0, 6)
        .forEach(i -> add(null, i < 3 ? PLURAL : SINGULAR, (i < 3 ? "you " : "You ") + i));
    assertThat(split()).extracting(SplitTest::plurals).containsExactly(1L, 1L, 1L);
  }

  @Test
  void nearDuplicatesShareASplit() throws IOException {
    for (int i = 0; i < 200; i++) {
      String text = "you said that the bus number " + i / 2 + " would be here by now";
      add("s" + i, i % 4 < 2 ? PLURAL : SINGULAR, i % 2 == 0 ? text : text + " lol @ann");
    }
    assertApart(split("--balance=false"), example -> example.text().replaceAll("\\D", ""));
    assertThat(stats().kept()).isEqualTo(200);
  }

  @Test
  void examplesWithoutASpeakerAreGroupedByText() throws IOException {
    for (int i = 0; i < 200; i++) {
      add(null, i % 2 == 0 ? PLURAL : SINGULAR, "you " + i % 100);
    }
    List<List<Example>> splits = split();
    assertApart(splits, Example::text);
    assertThat(splits).extracting(List::size).containsExactly(160, 20, 20);
  }

  @Test
  void theRandomSplitIgnoresSpeakersAndTexts() throws IOException {
    for (int i = 0; i < 130; i++) {
      add("one", i < 50 ? PLURAL : SINGULAR, "you again");
    }
    assertThat(split("--by=example")).extracting(List::size).containsExactly(80, 10, 10);
  }

  @Test
  void cuttingADevSetLosesNoRow() throws IOException {
    addSpeakers(200);
    for (int speaker = 0; speaker < 60; speaker++) {
      add("s" + speaker, SINGULAR, "you rock");
    }
    List<List<Example>> splits = split("--test=0", "--balance=false");
    assertThat(splits.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(corpus);
    assertThat(splits.get(1).size() / (double) corpus.size()).isBetween(0.09, 0.11);
    assertThat(splits.get(2)).isEmpty();
    assertApart(splits, Example::speaker);
    assertApart(splits, Example::text);
  }

  @Test
  void theSeedAloneDecidesTheBytes() throws IOException {
    addSpeakers(100);
    List<Example> first = split("--seed=1").get(2);
    byte[] bytes = Files.readAllBytes(folder.resolve("test.arrow"));
    assertThat(split("--seed=2").get(2)).isNotEqualTo(first);
    split("--seed=1");
    assertThat(folder.resolve("test.arrow")).hasBinaryContent(bytes);
  }

  @Test
  void theOneProlificSpeakerOfThreeGoesToTrain() throws IOException {
    for (int i = 0; i < 44; i++) {
      add(i < 40 ? "prolific" : "s" + i / 2, i % 2 == 0 ? PLURAL : SINGULAR, "you " + i);
    }
    for (int seed = 1; seed <= 10; seed++) {
      assertThat(split("--seed=" + seed)).extracting(List::size).containsExactly(40, 2, 2);
    }
  }

  @Test
  void threeOfEachClassAreEnoughAndFewerAreRefused() throws IOException {
    assertRefused("no examples");
    IntStream.range(0, 3).forEach(i -> add(null, SINGULAR, "you one " + i));
    assertRefused("only one class: no example is plural");
    IntStream.range(0, 2).forEach(i -> add(null, PLURAL, "you two " + i));
    assertRefused("too few");
    add(null, PLURAL, "you three");
    assertThat(split()).extracting(List::size).containsExactly(2, 2, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--dev=-0.1", "--test=0.9", "--dev=NaN"})
  void impossibleSharesAreAUsageError(String option) {
    assertThat(StepCommand.of(new Split()).execute("unread", option, "--out=" + folder))
        .isEqualTo(2);
  }

  /** As on Twitter, each has a few plurals and often many more singulars. */
  private void addSpeakers(int count) {
    Random random = new Random(count);
    for (int speaker = 0; speaker < count; speaker++) {
      int plurals = 1 + random.nextInt(3);
      for (int i = plurals + random.nextInt(12); i > 0; i--) {
        add("s" + speaker, i <= plurals ? PLURAL : SINGULAR, "you " + corpus.size());
      }
    }
  }

  private void add(String speaker, Plurality label, String text) {
    corpus.add(new Example("e" + corpus.size(), "d", text, 0, 3, label, "f", speaker, null, "s"));
  }

  private List<List<Example>> split(String... options) throws IOException {
    Path input = folder.resolve(ExampleTable.FILE);
    ExampleTable.write(input, corpus);
    String[] args =
        Stream.concat(Stream.of(input.toString()), Stream.of(options)).toArray(String[]::new);
    Split step = CommandLine.populateCommand(new Split(), args);
    step.settle();
    step.run(folder, Progress.SILENT);
    List<List<Example>> splits = new ArrayList<>();
    for (String name : List.of("train", "dev", "test")) {
      splits.add(ExampleTable.read(folder.resolve(name + ".arrow")));
    }
    return splits;
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(this::split).isInstanceOf(InputException.class).hasMessageContaining(cause);
  }

  private static void assertApart(List<List<Example>> splits, Function<Example, String> key) {
    assertThat(splits.stream().flatMap(split -> split.stream().map(key).distinct()))
        .doesNotHaveDuplicates();
  }

  private static Map<Set<Trace>, Long> traces(List<Example> examples, Plurality label) {
    return examples.stream()
        .filter(example -> example.label() == label)
        .collect(groupingBy(Trace::of, counting()));
  }

  private static long plurals(List<Example> examples) {
    return examples.stream().filter(example -> example.label() == PLURAL).count();
  }

  private Stats stats() throws IOException {
    return Json.read(folder.resolve(Stats.FILE), Stats.class);
  }
}
