package yall.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.corpus.Confusion;
import yall.stats.Interval;
import yall.step.Json;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Writes report.html, its tables and figures as files, report.txt and results.json. */
@Command(
    name = "report",
    description =
        "Set results beside the paper's and beside baselines, as a page, tables and figures.",
    footer = {
      "%nExample:",
      "  yall report --title mine --released europarl --out report \\",
      "    --table europarl/train=train.arrow europarl/test=test.arrow \\",
      "    --predictions europarl/europarl/1=predictions.arrow"
    })
public final class Report implements Step {
  @Option(names = "--title", required = true, paramLabel = "NAME", description = "The heading.")
  private String title;

  @Option(names = "--note", paramLabel = "TEXT", description = "A caveat to show at the top.")
  private String note = "";

  @Option(
      names = "--table",
      required = true,
      arity = "1..*",
      paramLabel = "DOMAIN/SPLIT=FILE",
      description = "The examples of a train, dev or test split.")
  private Map<String, Path> tables = new LinkedHashMap<>();

  @Option(
      names = "--predictions",
      required = true,
      arity = "1..*",
      paramLabel = "TRAIN/TEST/SEED=FILE",
      description = "One model's predictions on one test set. TRAIN joins domains with +.")
  private Map<String, Path> predictions = new LinkedHashMap<>();

  @Option(
      names = "--released",
      split = ",",
      paramLabel = "DOMAIN",
      description = "Domains whose test set is the one that the authors released.")
  private List<String> released = new ArrayList<>();

  @Mixin private Sweep sweep = new Sweep();

  @Option(names = "--audit", paramLabel = "FILE", description = "The tables' audit.json.")
  private @Nullable Path audit;

  @Mixin private Funnel funnel = new Funnel();

  @Option(
      names = "--experiment",
      paramLabel = "YAML",
      description = "The text of an experiment that reproduces these results.")
  private String experiment = "";

  /** A row of results.json. Without the model's training.json, {@code failedToLearn} is false. */
  record Result(
      String train,
      String test,
      long seed,
      double accuracy,
      long examples,
      double low,
      double high,
      boolean failedToLearn) {

    static Result of(Trial trial, Marks marks, boolean failed) {
      Interval accuracy = Measure.ACCURACY.of(marks);
      return new Result(
          trial.train(),
          trial.test(),
          trial.seed(),
          accuracy.share(),
          marks.examples(),
          accuracy.low(),
          accuracy.high(),
          failed);
    }
  }

  public static void main(String[] args) {
    StepCommand.main(new Report(), args);
  }

  @Override
  public void settle() {
    sweep.check(predictions.keySet());
    List<String> domains = tables.keySet().stream().map(key -> Part.parse(key).domain()).toList();
    for (String domain : released) {
      if (!domain.isEmpty() && !domains.contains(domain)) {
        throw new UsageException("--released names '" + domain + "', but no --table does.");
      }
    }
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Corpora corpora = Corpora.read(tables);
    List<Candidate> candidates = sweep.candidates(corpora);
    Results results = Results.read(sweep.winning(predictions, candidates), corpora);
    Learning learning = Learning.of(sweep.winningTrainings(candidates), corpora);

    Comparison comparison = new Comparison(corpora, results, learning, Set.copyOf(released));
    List<Table> headline = new ArrayList<>(List.of(comparison.accuracies()));
    comparison.balancedAccuracies().ifPresent(headline::add);
    List<Table> audits =
        audit == null ? List.of() : List.of(AuditTable.read(audit, funnel.removals(), corpora));

    List<Section> onResults = new ArrayList<>(headline.stream().map(Section::of).toList());
    onResults.add(new Baselines(corpora, results, Set.copyOf(released)).section());
    if (!candidates.isEmpty()) {
      onResults.add(Section.of(Sweep.table(candidates)));
    }
    onResults.add(Breakdown.section(results));
    if (!learning.all().isEmpty()) {
      onResults.add(learning.section());
    }

    List<Section> onData = new ArrayList<>(List.of(Section.of(comparison.sizes())));
    funnel.section().ifPresent(onData::add);
    onData.add(FormShares.section(corpora));
    onData.add(Geography.section(corpora));
    audits.forEach(table -> onData.add(Section.of(table)));

    Map<Trial, Confusion> scores = new LinkedHashMap<>();
    results.trials().forEach((trial, own) -> scores.put(trial, Confusion.of(own)));
    Page page =
        new Page(
            title,
            note.strip(),
            learning.warnings(),
            onResults,
            Mistakes.in(results),
            scores,
            onData,
            experiment);
    Files.writeString(out.resolve("report.html"), page.html());
    List<Table> printed =
        Stream.of(List.of(comparison.sizes()), headline, audits).flatMap(List::stream).toList();
    Files.writeString(out.resolve("report.txt"), PlainText.of(page, printed, candidates));
    Exports.write(onResults, out);
    Exports.write(onData, out);
    if (!experiment.isEmpty()) {
      Files.writeString(out.resolve(Page.EXPERIMENT_FILE), experiment);
    }
    writeResults(results, learning, out);
    writeSweep(candidates, out, progress);
  }

  private static void writeResults(Results results, Learning learning, Path out)
      throws IOException {
    List<Result> rows = new ArrayList<>();
    results
        .trials()
        .forEach((trial, own) -> rows.add(Result.of(trial, Marks.of(own), learning.failed(trial))));
    Json.write(out.resolve("results.json"), rows);
  }

  private static void writeSweep(List<Candidate> candidates, Path out, Progress progress)
      throws IOException {
    if (!candidates.isEmpty()) {
      Json.write(out.resolve("sweep.json"), candidates);
    }
    candidates.stream()
        .filter(Candidate::winner)
        .forEach(winner -> progress.fact("winner." + winner.train(), "" + winner.recipe()));
  }
}
