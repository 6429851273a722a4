package yall.cli.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import yall.corpus.Stats;
import yall.runner.StepType;
import yall.runner.record.Cell;
import yall.runner.record.Input;
import yall.runner.record.Run;
import yall.runner.record.Task;
import yall.step.UsageException;

/**
 * Turns an experiment into its graph. A pure function: it reads no file and asks no step, so the
 * tasks' options are still to be settled.
 */
public final class Planner {
  /** The digests of the test files that the paper's Table 3 was measured on. */
  private static final Map<String, String> RELEASED_TESTS =
      Map.of(
          "twitter", "b0583b6efd2020e9d04f5d1ee471ca7649e8944b8cb56ec2900fe2b9af9f83ac",
          "europarl", "16a3a391e41519ef3e8dea72c7bca07cfba46fbaea08a0dfaf02b0bfe59addf7");

  /** What {@code evaluate} takes from a recipe unless it is told otherwise. */
  private static final List<String> INHERITED = List.of("device", "precision", "threads");

  private static final String EXAMPLES = "examples.arrow";

  /** A path in a task's output, or with no task the name of a source. */
  private record Location(@Nullable String task, String path) {
    Input as(String option) {
      return new Input(option, null, task, path);
    }

    Input as(String option, String label) {
      return new Input(option, label, task, path);
    }
  }

  private record Table(String domain, Part part) {}

  private final Experiment experiment;
  private final Map<String, Run.Source> sources;
  private final Map<String, Task> tasks = new LinkedHashMap<>();
  private final Map<Table, Location> tables = new LinkedHashMap<>();
  private final List<Input> predictions = new ArrayList<>();
  private final List<Input> trainings = new ArrayList<>();
  private final List<Input> checks = new ArrayList<>();

  private Planner(Experiment experiment, Map<String, Run.Source> sources) {
    this.experiment = experiment;
    this.sources = sources;
  }

  /**
   * The tasks in the order to run them. The data comes first, so that bad input ends a run before a
   * model is downloaded or trained.
   *
   * @param sources what the user has; any other file is downloaded if the experiment says how
   */
  public static List<Task> plan(Experiment experiment, Map<String, Run.Source> sources) {
    return new Planner(experiment, sources).plan();
  }

  private List<Task> plan() {
    for (Domain domain : experiment.domains()) {
      if (domain instanceof Domain.Pooled pooled) {
        pool(pooled);
      } else if (domain instanceof Domain.Kept kept) {
        keep(kept);
      }
    }
    if (experiment.decontaminate()) {
      decontaminate();
    }
    audit();
    Map<String, Location> checkpoints = new TreeMap<>();
    experiment.finetune().models().forEach(model -> checkpoints.put(model, checkpoint(model)));
    List<Map<String, String>> recipes = experiment.finetune().recipes();
    for (long seed : experiment.seeds()) {
      for (List<String> set : experiment.train()) {
        for (int i = 0; i < recipes.size(); i++) {
          Map<String, String> recipe = with(recipes.get(i), "seed", Long.toString(seed));
          Location checkpoint = Objects.requireNonNull(checkpoints.get(recipe.remove(Grid.MODEL)));
          Cell cell =
              new Cell(String.join("+", set), seed, null, recipes.size() > 1 ? i + 1 : null);
          trainAndTest(checkpoint, set, recipe, cell);
        }
      }
    }
    report();
    return List.copyOf(tasks.values());
  }

  private void pool(Domain.Pooled domain) {
    List<Input> inputs = new ArrayList<>();
    for (Map.Entry<String, List<String>> entry : domain.inputs().entrySet()) {
      boolean positional = entry.getKey().equals(ExperimentReader.FILES);
      for (String file : entry.getValue()) {
        inputs.add(file(file).as(positional ? StepType.POSITIONAL : entry.getKey()));
      }
    }
    split(domain, examples(domain, null, inputs), experiment.split(), Part.values());
  }

  private void keep(Domain.Kept domain) {
    for (Map.Entry<Part, String> entry : domain.parts().entrySet()) {
      Part part = entry.getKey();
      Input file = file(entry.getValue()).as(StepType.POSITIONAL);
      Location examples = examples(domain, part, List.of(file));
      if (part == Part.TRAIN && !domain.parts().containsKey(Part.DEV)) {
        // A kept split loses no row, so nothing is dropped for balance.
        var options = with(with(experiment.split(), "test", "0"), "balance", "false");
        split(domain, examples, options, Part.TRAIN, Part.DEV);
      } else {
        tables.put(new Table(domain.name(), part), examples);
      }
    }
  }

  private Location examples(Domain domain, @Nullable Part part, List<Input> inputs) {
    String verb = domain.step().replaceFirst("-.*", "");
    String name = verb + "-" + domain.name() + (part == null ? "" : "-" + part.key());
    Map<String, String> options = with(domain.options(), "domain", domain.name());
    if (domain.step().equals("import")) {
      // A file with a split column can stand for several parts.
      options.put("part", part == null ? "unsplit" : part.key());
    }
    add(name, domain.step(), options, inputs, null);
    String label = domain.name() + (part == null ? "" : "/" + part.key());
    checks.add(new Location(name, Stats.FILE).as("mined", label));
    return new Location(name, EXAMPLES);
  }

  private void split(Domain domain, Location examples, Map<String, String> options, Part... parts) {
    String name = "split-" + domain.name();
    add(name, "split", options, List.of(examples.as(StepType.POSITIONAL)), null);
    checks.add(new Location(name, Stats.FILE).as("split", domain.name()));
    for (Part part : parts) {
      tables.put(new Table(domain.name(), part), new Location(name, part.key() + ".arrow"));
    }
  }

  /** One task for each domain, so that a training table changes only if it loses another row. */
  private void decontaminate() {
    List<Input> heldOut = new ArrayList<>();
    tables.forEach(
        (table, at) -> {
          if (table.part() != Part.TRAIN) {
            heldOut.add(at.as("held-out"));
          }
        });
    for (Domain domain : experiment.domains()) {
      if (domain.has(Part.TRAIN)) {
        String name = "decontaminate-" + domain.name();
        List<Input> inputs = new ArrayList<>(heldOut);
        inputs.add(0, table(domain.name(), Part.TRAIN).as(StepType.POSITIONAL));
        add(name, "decontaminate", Map.of(), inputs, null);
        tables.put(new Table(domain.name(), Part.TRAIN), new Location(name, "train.arrow"));
        checks.add(new Location(name, Stats.FILE).as("removed", domain.name()));
      }
    }
  }

  private void audit() {
    List<Input> inputs = new ArrayList<>();
    tables.forEach((table, at) -> inputs.add(at.as(table.part().key())));
    add("audit", "audit", Map.of(), inputs, null);
    checks.add(new Location("audit", "audit.json").as("audit"));
  }

  private Location file(String file) {
    Download download = experiment.download(file).orElse(null);
    if (download == null || sources.containsKey(file)) {
      return new Location(null, file);
    }
    String name = "fetch-data-" + (experiment.downloads().indexOf(download) + 1);
    if (!tasks.containsKey(name)) {
      List<String> missing = new ArrayList<>(download.files());
      missing.retainAll(experiment.files());
      missing.removeAll(sources.keySet());
      Map<String, String> options = new TreeMap<>();
      options.put("url", download.url());
      options.put("file", String.join(",", missing));
      if (download.sha256() != null) {
        options.put("sha256", download.sha256());
      }
      add(name, "fetch", options, List.of(), null);
    }
    return new Location(name, file);
  }

  private Location checkpoint(String model) {
    if (sources.containsKey(model)) {
      return new Location(null, model);
    }
    List<String> models = experiment.finetune().models();
    String name = "fetch-model" + (models.size() > 1 ? "-" + (models.indexOf(model) + 1) : "");
    add(name, "fetch", Map.of("model", model), List.of(), null);
    return new Location(name, "model");
  }

  private void trainAndTest(
      Location checkpoint, List<String> set, Map<String, String> recipe, Cell cell) {
    boolean swept = cell.recipe() != null;
    String suffix =
        String.join("-", set) + (swept ? "-recipe-" + cell.recipe() : "") + "-seed-" + cell.seed();
    String labelEnd = "/" + cell.seed() + (swept ? "/" + cell.recipe() : "");
    List<Input> inputs = new ArrayList<>(List.of(checkpoint.as("model")));
    for (Part part : List.of(Part.TRAIN, Part.DEV)) {
      set.forEach(domain -> inputs.add(table(domain, part).as(part.key())));
    }
    add("finetune-" + suffix, "finetune", recipe, inputs, cell);
    Location history = new Location("finetune-" + suffix, "training.json");
    trainings.add(history.as("training", cell.train() + labelEnd));

    Map<String, String> scoring = new TreeMap<>(experiment.evaluate());
    INHERITED.forEach(option -> scoring.computeIfAbsent(option, recipe::get));
    Input model = new Location("finetune-" + suffix, "model").as("model");
    for (Domain domain : experiment.domains()) {
      if (domain.has(Part.TEST)) {
        String test = domain.name();
        String name = "evaluate-" + suffix + "-on-" + test;
        List<Input> scored = List.of(model, table(test, Part.TEST).as("test"));
        add(name, "evaluate", scoring, scored, cell.on(test));
        String label = cell.train() + "/" + test + labelEnd;
        predictions.add(new Location(name, "predictions.arrow").as("predictions", label));
      }
    }
  }

  private void report() {
    List<Input> inputs = new ArrayList<>();
    tables.forEach(
        (table, at) -> inputs.add(at.as("table", table.domain() + "/" + table.part().key())));
    inputs.addAll(predictions);
    inputs.addAll(trainings);
    inputs.addAll(checks);
    List<String> released =
        experiment.domains().stream().filter(this::hasReleasedTest).map(Domain::name).toList();
    Map<String, String> options = new TreeMap<>();
    options.put("title", experiment.name());
    options.put("note", experiment.note());
    options.put("released", String.join(",", released));
    options.put("recipe", experiment.finetune().description());
    options.values().removeIf(String::isEmpty);
    add("report", "report", options, inputs, null);
  }

  private boolean hasReleasedTest(Domain domain) {
    String file = domain instanceof Domain.Kept kept ? kept.parts().get(Part.TEST) : null;
    if (file == null) {
      return false;
    }
    Run.Source source = sources.get(file);
    String digest =
        source != null
            ? source.digest()
            : experiment.download(file).map(Download::sha256).orElse("");
    return digest.equalsIgnoreCase(RELEASED_TESTS.get(domain.name()));
  }

  private Location table(String domain, Part part) {
    return Objects.requireNonNull(tables.get(new Table(domain, part)));
  }

  private void add(
      String name,
      String step,
      Map<String, String> options,
      List<Input> inputs,
      @Nullable Cell cell) {
    if (tasks.put(name, new Task(name, step, options, inputs, cell)) != null) {
      throw new UsageException("Two tasks would be named " + name + "; rename a domain.");
    }
  }

  private static Map<String, String> with(Map<String, String> options, String key, String value) {
    Map<String, String> copy = new TreeMap<>(options);
    copy.put(key, value);
    return copy;
  }
}
