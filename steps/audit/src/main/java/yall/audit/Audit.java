package yall.audit;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.corpus.Example;
import yall.corpus.Findings;
import yall.step.Json;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Writes audit.json and, if asked, a sample to judge or the quality that a judge found. */
@Command(
    name = "audit",
    description = "Look for what gives labels away, and estimate their quality from a sample.",
    footer = {
      "%nExamples:",
      "  yall audit splits --out audit",
      "  yall audit mined/examples.arrow --sample 100 --out audit",
      "  yall audit mined/examples.arrow --judged audit/sample.csv --out audit"
    })
public final class Audit implements Step {
  @Parameters(
      paramLabel = "FILE",
      description =
          "Example tables, the authors' .jsonl files, or folders of them. A file with train, dev"
              + " or test in its name is that split.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--train", arity = "1..*", paramLabel = "FILE", description = "Training sets.")
  private List<Path> train = new ArrayList<>();

  @Option(names = "--dev", arity = "1..*", paramLabel = "FILE", description = "Dev sets.")
  private List<Path> dev = new ArrayList<>();

  @Option(names = "--test", arity = "1..*", paramLabel = "FILE", description = "Test sets.")
  private List<Path> test = new ArrayList<>();

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Write sample.csv, with N examples for a person to judge.")
  private @Nullable Integer sample;

  @Option(
      names = "--seed",
      defaultValue = "1",
      paramLabel = "N",
      description = "Seeds the sample (default: ${DEFAULT-VALUE}).")
  private long seed;

  @Option(
      names = "--judged",
      paramLabel = "CSV",
      description = "Score a filled-in sample of these files, and write quality.json.")
  private @Nullable Path judged;

  @Option(
      names = "--encoding",
      defaultValue = "UTF-8",
      paramLabel = "CHARSET",
      description = "The judged file's, if it has no byte order mark (default: ${DEFAULT-VALUE}).")
  private Charset encoding;

  private String printout = "";

  public static void main(String[] args) {
    StepCommand.main(new Audit(), args);
  }

  @Override
  public void settle() {
    if (Stream.of(files, train, dev, test).allMatch(List::isEmpty)) {
      throw new UsageException(
          judged == null
              ? "Name the files to audit."
              : "Also name the files that were sampled: they hold the labels to score.");
    }
    if (sample != null && sample < 1) {
      throw new UsageException("sample is " + sample + "; it must be 1 or more.");
    }
    if (sample != null && judged != null) {
      throw new UsageException("A new --sample could replace the --judged one; give only one.");
    }
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Corpus corpus = new Corpus();
    for (Path file : files) {
      corpus.add(file);
    }
    for (var named : Map.of(Part.TRAIN, train, Part.DEV, dev, Part.TEST, test).entrySet()) {
      for (Path file : named.getValue()) {
        corpus.add(named.getKey(), file);
      }
    }
    Findings findings = Leaks.in(corpus);
    Json.write(out.resolve(Findings.FILE), findings);
    printout = Printout.of(findings);

    if (sample != null) {
      List<Example> drawn = Sample.draw(corpus.examples(), sample, seed);
      Sample.write(out.resolve(Sample.FILE), drawn);
      progress.say(
          "%s has %s examples; judge each [[you]] as singular, plural or unclear."
              .formatted(Sample.FILE, drawn.size()));
    }
    if (judged != null) {
      List<Quality> qualities =
          Quality.of(JudgedSheet.read(judged, encoding, corpus.examples(), progress));
      Json.write(out.resolve(Quality.FILE), qualities);
      printout = Printout.of(qualities);
    }
  }

  @Override
  public String printout() {
    return printout;
  }
}
