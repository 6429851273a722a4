package yall.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import yall.step.UsageException;

/** Chooses a recipe for each training set. It reads dev scores only, so test can play no part. */
final class Sweep {
  static final String TITLE = "Sweep. Accuracy on dev (%)";
  static final String RULE =
      "Table 3 shows each training set's winner: the best mean on dev over its seeds. A tie goes to"
          + " the lower mean dev loss, then to the earlier recipe. Test plays no part. The spread"
          + " is the sample standard deviation.";

  private static final String RECIPE = "/([1-9][0-9]{0,8})";
  private static final Pattern TRAINING =
      Pattern.compile("([^/]+)/(0|-?[1-9][0-9]{0,17})(?:" + RECIPE + ")?");
  private static final Pattern PREDICTIONS = Pattern.compile("([^/]+/[^/]+/[^/]+)" + RECIPE);

  @Option(
      names = "--recipe",
      paramLabel = "TEXT",
      description = "In a sweep, what sets each recipe apart. They are numbered from 1.")
  private List<String> recipes = new ArrayList<>();

  @Option(
      names = "--training",
      arity = "1..*",
      paramLabel = "TRAIN/SEED[/RECIPE]=FILE",
      description =
          "Each model's training.json. In a sweep, these keys and those of --predictions end in"
              + " /RECIPE.")
  private Map<String, Path> trainings = new LinkedHashMap<>();

  /** Outside a sweep the recipe is 0. */
  private record Model(String train, long seed, int recipe) {}

  private record Scoring(String key, Trial trial, int recipe) {
    Model model() {
      return new Model(trial.train(), trial.seed(), recipe);
    }
  }

  /** Checks the keys of {@code --predictions} against this sweep's, if there is one. */
  void check(Iterable<String> predictions) {
    List<Model> models = trainings.keySet().stream().map(this::model).toList();
    for (String key : predictions) {
      if (recipes.isEmpty()) {
        Trial.parse(key);
      } else if (!models.contains(scoring(key).model())) {
        throw new UsageException("--predictions '" + key + "' has no --training for its model.");
      }
    }
  }

  /** By training set, then by recipe, as given. Empty if there is no sweep. */
  List<Candidate> candidates(Corpora corpora) throws IOException {
    if (recipes.isEmpty()) {
      return List.of();
    }
    List<Model> models = trainings.keySet().stream().map(this::model).toList();
    List<Candidate> all = new ArrayList<>();
    for (String train : models.stream().map(Model::train).distinct().toList()) {
      List<Model> own = models.stream().filter(model -> model.train().equals(train)).toList();
      List<Candidate> rivals = new ArrayList<>();
      for (int recipe : own.stream().map(Model::recipe).distinct().sorted().toList()) {
        List<Long> seeds = own.stream().filter(m -> m.recipe() == recipe).map(Model::seed).toList();
        rivals.add(candidate(train, recipe, seeds, corpora));
      }
      Candidate best = rivals.stream().min(Candidate.BEST_FIRST).orElseThrow();
      rivals.forEach(each -> all.add(each.equals(best) ? each.asWinner() : each));
    }
    return all;
  }

  /** The predictions that the tables show: the winners', under keys without a recipe. */
  Map<String, Path> winning(Map<String, Path> predictions, List<Candidate> candidates) {
    if (recipes.isEmpty()) {
      return predictions;
    }
    Map<String, Path> winning = new LinkedHashMap<>();
    for (Candidate winner : candidates.stream().filter(Candidate::winner).toList()) {
      int before = winning.size();
      predictions.forEach(
          (key, file) -> {
            Scoring scoring = scoring(key);
            if (scoring.trial().train().equals(winner.train())
                && scoring.recipe() == winner.recipe()) {
              winning.put(scoring.key(), file);
            }
          });
      if (winning.size() == before) {
        throw new UsageException(
            "Recipe %s wins on dev for %s, but has no --predictions."
                .formatted(winner.recipe(), winner.train()));
      }
    }
    return winning;
  }

  /** The trainings of the models that the tables show. */
  List<Training> winningTrainings(List<Candidate> candidates) throws IOException {
    List<Training> winning = new ArrayList<>();
    for (String key : trainings.keySet()) {
      Model model = model(key);
      if (recipes.isEmpty()
          || candidates.stream()
              .filter(Candidate::winner)
              .anyMatch(c -> c.train().equals(model.train()) && c.recipe() == model.recipe())) {
        winning.add(training(key));
      }
    }
    return winning;
  }

  static Table table(List<Candidate> candidates) {
    List<Table.Row> rows = new ArrayList<>();
    for (Candidate each : candidates) {
      Double spread = each.devSpread();
      Table.Entry accuracy =
          Table.Entry.of(Figures.percent(each.devAccuracy()))
              .withSpread(spread == null ? "" : Figures.percent(spread))
              .withRemark(each.remark());
      rows.add(
          new Table.Row(
              "%s: %s. %s".formatted(each.train(), each.recipe(), each.options()),
              List.of(accuracy, Table.Entry.of(Figures.loss(each.devLoss())))));
    }
    List<String> columns = List.of("accuracy", "loss");
    return new Table("sweep", TITLE, "trained on: recipe", columns, rows, List.of(RULE));
  }

  private Training training(String key) throws IOException {
    Model model = model(key);
    Path file = Objects.requireNonNull(trainings.get(key));
    return Training.read(new TrainingSet(model.train()), model.seed(), file);
  }

  private Candidate candidate(String train, int recipe, List<Long> seeds, Corpora corpora)
      throws IOException {
    List<Double> accuracies = new ArrayList<>();
    List<Double> losses = new ArrayList<>();
    List<Long> failed = new ArrayList<>();
    for (long seed : seeds) {
      Training training = training(train + "/" + seed + "/" + recipe);
      accuracies.add(training.kept().accuracy());
      losses.add(training.kept().loss());
      if (training.failedToLearn(corpora)) {
        failed.add(seed);
      }
    }
    Sample accuracy = new Sample(accuracies);
    return new Candidate(
        train,
        recipe,
        recipes.get(recipe - 1),
        seeds,
        accuracy.mean(),
        accuracy.spread().orElse(null),
        new Sample(losses).mean(),
        failed,
        false);
  }

  private Model model(String key) {
    Matcher words = TRAINING.matcher(key);
    if (words.matches()) {
      int recipe = words.group(3) == null ? 0 : Integer.parseInt(words.group(3));
      if (recipe <= recipes.size() && (recipe > 0 || recipes.isEmpty())) {
        return new Model(words.group(1), Long.parseLong(words.group(2)), recipe);
      }
    }
    throw new UsageException(
        "--training '%s' must be TRAIN/SEED=FILE, or in a sweep TRAIN/SEED/RECIPE=FILE, where RECIPE is the number of a --recipe."
            .formatted(key));
  }

  private static Scoring scoring(String key) {
    Matcher words = PREDICTIONS.matcher(key);
    if (!words.matches()) {
      throw new UsageException(
          "--predictions '%s' must be TRAIN/TEST/SEED/RECIPE=FILE in a sweep.".formatted(key));
    }
    return new Scoring(
        words.group(1), Trial.parse(words.group(1)), Integer.parseInt(words.group(2)));
  }
}
