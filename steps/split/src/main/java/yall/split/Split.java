package yall.split;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Tally;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Groups the examples, deals the groups to three splits, and balances each. */
@Command(
    name = "split",
    description = "Balance examples and divide them into train, dev and test.",
    footer = "%nExample: yall split mined/examples.arrow --seed 2 --out splits")
public final class Split implements Step {
  private enum Drop {
    /** An earlier example by another speaker has the same text, or nearly. */
    SHARED_TEXT,
    /** Its split has more of its class than of the other. */
    SURPLUS,
    /** Its split has no example of the other class left with the same traces. */
    UNMATCHED
  }

  @Parameters(paramLabel = "FILE", description = "An example table.")
  private Path file;

  @Option(
      names = "--by",
      defaultValue = "speaker",
      paramLabel = "speaker|example",
      description =
          "Keep each speaker, and each text with its near-duplicates, within one split, or divide"
              + " examples at random as the paper does (default: ${DEFAULT-VALUE}).")
  private Grouping by;

  @Option(
      names = "--seed",
      defaultValue = "1",
      paramLabel = "N",
      description = "Seeds every random choice (default: ${DEFAULT-VALUE}).")
  private long seed;

  @Option(
      names = "--dev",
      defaultValue = "0.1",
      paramLabel = "SHARE",
      description = "Dev's share of the examples (default: ${DEFAULT-VALUE}).")
  private double dev;

  @Option(
      names = "--test",
      defaultValue = "0.1",
      paramLabel = "SHARE",
      description = "Test's share of the examples (default: ${DEFAULT-VALUE}).")
  private double test;

  @Option(
      names = "--balance",
      defaultValue = "true",
      arity = "0..1",
      fallbackValue = "true",
      paramLabel = "true|false",
      description =
          "Give each split as many singulars as plurals; false keeps every row (default:"
              + " ${DEFAULT-VALUE}).")
  private boolean balance;

  @Option(
      names = "--match",
      paramLabel = "traces|none",
      description =
          "Balance with singulars that have the same traces of construction as the plurals, or"
              + " with any, as the paper does (default: traces; none with --by example).")
  private Matching match;

  public static void main(String[] args) {
    StepCommand.main(new Split(), args);
  }

  @Override
  public void settle() {
    if (!(dev >= 0 && test >= 0 && dev + test < 1)) {
      throw new UsageException(
          "dev is %s and test is %s; each must be 0 or more, and together less than 1."
              .formatted(dev, test));
    }
    if (match == null) {
      match = by == Grouping.SPEAKER ? Matching.TRACES : Matching.NONE;
    }
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    List<Example> examples = ExampleTable.read(file);
    requireBothClasses(examples);
    List<Group> groups = by.group(examples, balance);
    Tally<Drop> tally = new Tally<>(Drop.class);
    int grouped = groups.stream().mapToInt(group -> group.rows().size()).sum();
    tally.drop(Drop.SHARED_TEXT, examples.size() - grouped);

    // The algorithms of Random and shuffle are specified, so a seed means the same on every JDK.
    Random random = new Random(seed);
    Division division = Division.of(groups, dev, test, balance, random);
    if (balance && match == Matching.TRACES) {
      division.shareSurplus(dev, test);
    }
    Division.Parts parts = division.parts();
    List<String> sizes = new ArrayList<>();
    for (Part part :
        List.of(
            new Part("train", 1 - dev - test, parts.train()),
            new Part("dev", dev, parts.dev()),
            new Part("test", test, parts.test()))) {
      Group group = part.group();
      if (part.share() > 0 && group.minority() == 0) {
        throw tooFew(examples, part.name());
      }
      Collection<Integer> rows = balance ? balanced(group, examples, random, tally) : group.rows();
      List<Example> kept = rows.stream().sorted().map(examples::get).toList();
      ExampleTable.write(out.resolve(part.name() + ".arrow"), kept);
      kept.forEach(tally::keep);
      sizes.add(String.format(Locale.ROOT, "%,d %s", kept.size(), part.name()));
      if (balance && kept.size() < group.minority()) {
        progress.say(
            part.name() + " lost most rows for want of a match; --match none keeps the traces.");
      }
    }
    progress.say(tally.write(out).summary("examples") + ": " + String.join(", ", sizes));
  }

  private record Part(String name, double share, Group group) {}

  private Set<Integer> balanced(
      Group group, List<Example> examples, Random random, Tally<Drop> tally) {
    List<Integer> shuffled = new ArrayList<>(group.rows());
    Collections.shuffle(shuffled, random);
    Set<Integer> rows = match.draw(shuffled, examples);
    if (rows.isEmpty()) {
      // A handful of rows may hold no match. One pair keeps the split usable, and teaches nothing.
      Map<Plurality, Integer> pair = new EnumMap<>(Plurality.class);
      shuffled.forEach(row -> pair.putIfAbsent(examples.get(row).label(), row));
      rows.addAll(pair.values());
    }
    tally.drop(Drop.SURPLUS, shuffled.size() - 2L * group.minority());
    tally.drop(Drop.UNMATCHED, 2L * group.minority() - rows.size());
    return rows;
  }

  private void requireBothClasses(List<Example> examples) {
    if (examples.isEmpty()) {
      throw new InputException(file + " has no examples; the miner's stats.json says why.");
    }
    for (Plurality label : Plurality.values()) {
      if (count(examples, label) == 0) {
        throw new InputException(
            "%s has only one class: no example is %s. Mine a corpus that has both."
                .formatted(file, label.label()));
      }
    }
  }

  private InputException tooFew(List<Example> examples, String part) {
    return new InputException(
        "%s has too few %s to give %s both classes (%s singular, %s plural); mine more text%s."
            .formatted(
                file,
                by == Grouping.SPEAKER ? "different speakers and texts" : "examples",
                part,
                count(examples, Plurality.SINGULAR),
                count(examples, Plurality.PLURAL),
                by == Grouping.SPEAKER ? " or split by example" : ""));
  }

  private static long count(List<Example> examples, Plurality label) {
    return examples.stream().filter(example -> example.label() == label).count();
  }
}
