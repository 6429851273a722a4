package yall.europarl;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.corpus.ExampleTable;
import yall.corpus.Workers;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/** Mines examples from English text and its translation into a language that marks the number. */
@Command(
    name = "align-europarl",
    description = "Label an English \"you\" by the number that its translation shows.",
    footer = {
      "%nExamples:",
      "  yall align-europarl --english text.en --foreign text.es --out aligned",
      "  yall align-europarl --parallel deu.txt --language de --out aligned"
    })
public final class AlignEuroparl implements Step {
  @Option(
      names = "--english",
      paramLabel = "FILE",
      description = "English, one sentence on each line; or a folder of such files.")
  private @Nullable Path english;

  @Option(
      names = "--foreign",
      paramLabel = "FILE",
      description = "Its translation, line by line; or a folder with the same file names.")
  private @Nullable Path foreign;

  @Option(
      names = "--parallel",
      paramLabel = "FILE",
      description =
          "Both languages at once: a TSV, CSV or TMX file, or a folder of those and of pairs"
              + " such as day.en and day.es.")
  private @Nullable Path parallel;

  @Option(
      names = "--language",
      defaultValue = "es",
      paramLabel = "CODE",
      description = "The translation's language: es, it, pt or de (default: ${DEFAULT-VALUE}).")
  private String language;

  @Option(
      names = "--pivot",
      paramLabel = "FILE",
      description = "A rule table of your own, in place of the one for --language.")
  private @Nullable Path table;

  @Option(
      names = "--evidence",
      defaultValue = "pronoun,clitic,verb,polite",
      split = ",",
      paramLabel = "KIND",
      description = "The kinds of word that may give a label (default: ${DEFAULT-VALUE}).")
  private Set<Evidence> evidence;

  @Option(
      names = "--rule",
      defaultValue = "agreement",
      paramLabel = "RULE",
      description =
          "agreement: all evidence must agree, in every translation of a sentence; paper: exactly"
              + " one word of evidence, and no cleaning (default: ${DEFAULT-VALUE}).")
  private Rule rule;

  @Option(
      names = "--mask-forms",
      arity = "0..1",
      defaultValue = "true",
      fallbackValue = "true",
      paramLabel = "BOOL",
      description =
          "Write \"you\" for an English plural form such as \"you guys\" (default:"
              + " ${DEFAULT-VALUE}).")
  private boolean maskForms;

  @Option(
      names = "--encoding",
      defaultValue = "UTF-8",
      paramLabel = "NAME",
      description = "The files' encoding, such as ISO-8859-1 (default: ${DEFAULT-VALUE}).")
  private Charset encoding;

  @Option(
      names = "--domain",
      defaultValue = "europarl",
      paramLabel = "NAME",
      description = "The examples' domain (default: ${DEFAULT-VALUE}).")
  private String domain;

  private final int threads;

  public AlignEuroparl() {
    this(Workers.threads());
  }

  AlignEuroparl(int threads) {
    this.threads = threads;
  }

  public static void main(String[] args) {
    StepCommand.main(new AlignEuroparl(), args);
  }

  @Override
  public void settle() {
    if (parallel == null
        ? english == null || foreign == null
        : english != null || foreign != null) {
      throw new UsageException("Give either --parallel, or both --english and --foreign.");
    }
    language = language.toLowerCase(Locale.ROOT);
    if (table == null && !PivotTable.BUNDLED.contains(language)) {
      throw new UsageException(
          "There are no rules for '%s'. Choose from %s, or give a table with --pivot."
              .formatted(language, String.join(", ", PivotTable.BUNDLED)));
    }
    if (evidence.isEmpty() || evidence.contains(Evidence.HINT)) {
      throw new UsageException("Choose --evidence from pronoun, clitic, verb and polite.");
    }
    // The order in which they were named must not change the task's key.
    evidence = EnumSet.copyOf(evidence);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    CompletableFuture<?> arrow = ExampleTable.loadInBackground();
    Pivot pivot = table == null ? PivotTable.bundled(language) : PivotTable.read(table);
    List<Language> known = new ArrayList<>(List.of(Language.ENGLISH));
    for (String code : PivotTable.BUNDLED) {
      if (!pivot.language().isCalled(code)) {
        known.add(PivotTable.bundled(code).language());
      }
    }
    known.add(pivot.language());

    Miner miner = new Miner(pivot, rule, evidence, maskForms, domain);
    try (Mining mining = new Mining(miner, threads)) {
      for (Bitext text : texts(pivot.language(), progress)) {
        LanguageCheck check = new LanguageCheck(pivot.language(), known);
        Reading reading = new Reading(text.describe(), encoding, check, mining, progress);
        text.read(reading);
        reading.finish();
      }
      arrow.join();
      progress.say(mining.finish().write(out).summary("pairs"));
    }
  }

  private List<Bitext> texts(Language pivot, Progress progress) throws IOException {
    return parallel != null
        ? Bitexts.within(parallel, pivot, progress)
        : Bitexts.paired(requireNonNull(english), requireNonNull(foreign), pivot);
  }
}
