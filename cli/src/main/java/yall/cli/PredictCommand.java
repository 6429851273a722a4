package yall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import yall.cli.predict.ArrowFormat;
import yall.cli.predict.CsvFormat;
import yall.cli.predict.Labeller;
import yall.cli.predict.Models;
import yall.cli.predict.Source;
import yall.cli.predict.TextFormats;
import yall.corpus.TextInput;
import yall.model.Classifier;
import yall.model.Compute;
import yall.model.Precision;
import yall.predict.Rewriter;
import yall.predict.You;
import yall.predict.YouClassifier;
import yall.step.InputException;
import yall.step.UsageException;

/** {@code yall predict}: labels or rewrites each "you" of a stream of texts. */
@Command(
    name = "predict",
    description = "Label each \"you\" as singular or plural, or spell out the plural ones.",
    defaultValueProvider = PredictCommand.InFp32.class,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  echo \"Thank you, ladies and gentlemen.\" | yall predict",
      "  yall predict --rewrite speech.txt > for-translation.txt",
      "  yall predict --model models:/yall@best --column body posts.csv"
    })
final class PredictCommand extends HelpOption implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      defaultValue = "-",
      description = "Lines of text, or a table (default: standard input).")
  private Path file;

  @Option(
      names = "--model",
      paramLabel = "DIR|RUN|URI",
      description =
          "A folder, a run id or models:/NAME@ALIAS (default: the last run's best on dev).")
  private @Nullable String model;

  @Option(names = "--train", paramLabel = "SET", description = RegisterCommand.TRAIN_HELP)
  private @Nullable String train;

  @Option(names = "--json", description = "Print one JSON object for each line or row.")
  private boolean json;

  @Option(names = "--rewrite", description = "Replace each confidently plural \"you\".")
  private boolean rewrite;

  @Option(names = "--form", paramLabel = "WORDS", description = "With what (default: you all).")
  private String form = Rewriter.DEFAULT.form();

  @Option(
      names = "--threshold",
      paramLabel = "P",
      description = "From which probability of plural (default: ${DEFAULT-VALUE}).")
  private double threshold = Rewriter.DEFAULT.threshold();

  @Option(
      names = "--format",
      description = "One of ${COMPLETION-CANDIDATES} (default: by the file's suffix, else lines).")
  private @Nullable Format format;

  @Option(
      names = "--column",
      defaultValue = "text",
      description = "The table's column with the text (default: ${DEFAULT-VALUE}).")
  private String column;

  @Option(
      names = "--delimiter",
      defaultValue = ",",
      paramLabel = "CHAR",
      description = "What separates the cells of CSV (default: a comma).")
  private char delimiter;

  @Mixin private Compute compute;

  private boolean warnedOfWholeTexts;

  enum Format {
    LINES,
    JSONL,
    CSV,
    ARROW;

    static Format of(Path file) {
      return switch (FilenameUtils.getExtension(TextInput.plainName(file))) {
        case "jsonl", "ndjson" -> JSONL;
        case "csv" -> CSV;
        case "arrow", "feather" -> ARROW;
        default -> LINES;
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** In bf16 a probability would depend, in its second digit, on the texts around it. */
  static final class InFp32 implements IDefaultValueProvider {
    @Override
    public @Nullable String defaultValue(ArgSpec option) {
      return option.type() == Precision.class ? Precision.FP32.toString() : null;
    }
  }

  @Override
  public Integer call() throws IOException {
    if (!isStandardInput() && (!Files.exists(file) || Files.isDirectory(file))) {
      throw new InputException(file + " is not a file. Name one, or pipe a text into yall.");
    }
    Format kind = format == null ? Format.of(file) : format;
    requireIf(rewrite, "--rewrite", "--form", "--threshold");
    requireIf(kind != Format.LINES, "a table; set --format", "--column");
    requireIf(kind == Format.CSV, "CSV; set --format", "--delimiter");
    if (kind == Format.ARROW && isStandardInput()) {
      throw new UsageException("Arrow cannot be read from standard input; name its file.");
    }
    if ("\"\r\n".indexOf(delimiter) >= 0) {
      throw new UsageException("delimiter cannot be a quotation mark or a line break.");
    }
    Rewriter rewriter = rewrite ? new Rewriter(form, threshold) : null;

    // System.out would hide a failed write, and yall would go on labelling for no reader.
    try (YouClassifier classifier = load();
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))) {
      label(kind, new Labeller(texts -> classify(classifier, texts), rewriter), out);
    } catch (IOException e) {
      if (!"Broken pipe".equals(e.getMessage())) {
        throw e;
      }
    }
    return 0;
  }

  /** libtorch takes as long to load as the model to find, so the two happen side by side. */
  private YouClassifier load() throws IOException {
    compute.settle();
    CompletableFuture<Void> libtorch = CompletableFuture.runAsync(Classifier::loadLibrary);
    Path folder;
    try {
      folder =
          new Models(Installation.home(), System.getenv(), System.err::println)
              .folder(model, train);
    } finally {
      libtorch.join(); // The process must not end with a native library half loaded.
    }
    return YouClassifier.load(folder, compute);
  }

  private void label(Format kind, Labeller labeller, OutputStream out) throws IOException {
    if (kind == Format.ARROW) {
      ArrowFormat.label(file, column, labeller, out, json);
      return;
    }
    try (Source source = open(kind)) {
      TextFormats lines = new TextFormats(source, labeller, out);
      if (kind == Format.CSV) {
        new CsvFormat(source, labeller, out, delimiter, json).label(column);
      } else if (kind == Format.JSONL) {
        lines.jsonLines(column);
      } else if (json) {
        lines.plainAsJson();
      } else {
        lines.plain(Ansi.AUTO.enabled());
      }
    }
  }

  private Source open(Format kind) throws IOException {
    if (isStandardInput()) {
      return new Source("standard input", System.in);
    }
    // Rewritten lines keep every other byte, so they are neither unpacked nor converted.
    boolean asItIs =
        (rewrite && kind == Format.LINES) || !Files.isRegularFile(file) || Files.size(file) == 0;
    return new Source(
        file.toString(),
        asItIs ? new FileInputStream(file.toFile()) : TextInput.bytes(file, UTF_8));
  }

  private List<List<You>> classify(YouClassifier classifier, List<String> texts) {
    List<List<You>> found = classifier.classify(texts);
    if (!classifier.tellsApart()
        && !warnedOfWholeTexts
        && found.stream().anyMatch(yous -> yous.size() > 1)) {
      warnedOfWholeTexts = true;
      System.err.println(
          "Warning: this model judges a text as a whole, so each \"you\" in it gets the same"
              + " answer. One trained with finetune.pooling=target tells them apart.");
    }
    return found;
  }

  private boolean isStandardInput() {
    return file.toString().equals("-");
  }

  /** Refuses options that would have no effect. */
  private void requireIf(boolean present, String what, String... options) {
    for (String option : options) {
      if (!present && command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new UsageException(option + " needs " + what + ".");
      }
    }
  }
}
