package yall.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import yall.corpus.Confusion;
import yall.corpus.ExampleTable;
import yall.corpus.PredictionTable;
import yall.step.InputException;
import yall.step.Json;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Writes report.html, report.txt and results.json, and for a sweep sweep.json. */
@Command(
    name = "report",
    description = "Set corpus sizes and accuracies beside the paper's Tables 2 and 3.",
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

  @Option(
      names = "--removed",
      arity = "1..*",
      paramLabel = "DOMAIN=FILE",
      description = "The stats.json of decontaminating a training set, shown with the audit.")
  private Map<String, Path> removed = new LinkedHashMap<>();

  /** A row of results.json. */
  record Result(String train, String test, long seed, double accuracy, long examples) {
    Result(Trial trial, Confusion score) {
      this(trial.train(), trial.test(), trial.seed(), score.accuracy(), score.examples());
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
    Map<Part, Integer> sizes = new LinkedHashMap<>();
    for (Map.Entry<String, Path> table : tables.entrySet()) {
      sizes.put(Part.parse(table.getKey()), ExampleTable.read(table.getValue()).size());
    }
    List<Candidate> candidates = sweep.candidates();
    Map<Trial, Confusion> scores = new LinkedHashMap<>();
    for (Map.Entry<String, Path> file : sweep.winning(predictions, candidates).entrySet()) {
      Trial trial = Trial.parse(file.getKey());
      scores.put(trial, score(file.getValue(), trial, sizes));
    }

    Comparison comparison = new Comparison(sizes, scores, Set.copyOf(released));
    List<Table> sections = new ArrayList<>(List.of(comparison.corpora(), comparison.accuracies()));
    if (audit != null) {
      sections.add(AuditTable.read(audit, removed));
    }
    Page page = new Page(title, note.strip(), sections, candidates, scores);
    Files.writeString(out.resolve("report.html"), page.html());
    Files.writeString(out.resolve("report.txt"), PlainText.of(page));
    Json.write(
        out.resolve("results.json"),
        scores.entrySet().stream().map(s -> new Result(s.getKey(), s.getValue())).toList());
    if (!candidates.isEmpty()) {
      Json.write(out.resolve("sweep.json"), candidates);
    }
    candidates.stream()
        .filter(Candidate::winner)
        .forEach(winner -> progress.fact("winner." + winner.train(), "" + winner.recipe()));
  }

  private static Confusion score(Path file, Trial trial, Map<Part, Integer> sizes)
      throws IOException {
    Confusion score = Confusion.of(PredictionTable.read(file));
    if (score.examples() == 0) {
      throw new InputException(file + " holds no predictions, so it has no accuracy.");
    }
    Integer tested = sizes.get(new Part(trial.test(), "test"));
    if (tested != null && tested != score.examples()) {
      throw new InputException(
          "%s holds %s predictions, but %s/test has %s examples; give the predictions for that set."
              .formatted(file, score.examples(), trial.test(), tested));
    }
    return score;
  }
}
