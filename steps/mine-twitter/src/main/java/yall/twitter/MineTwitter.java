package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Masking;
import yall.corpus.PluralForms;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.corpus.TextInput;
import yall.corpus.Workers;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;

/**
 * Reads the posts to learn who uses a plural form, then labels those of theirs that hold a "you".
 */
@Command(
    name = "mine-twitter",
    description = "Label \"you\" in the posts of people who write y'all, you guys and the like.",
    footer = "%nExample: yall mine-twitter --posts tweets.txt --users users.txt --out mined")
public final class MineTwitter implements Step {
  private enum Forms {
    COMMON,
    PAPER;

    PluralForms list() {
      return this == PAPER ? PluralForms.PAPER : PluralForms.DEFAULT;
    }
  }

  @Option(
      names = "--posts",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files or folders of posts: plain, gzip, zstd or bzip2.")
  private List<Path> posts;

  @Option(
      names = "--users",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Users: user and location, between tabs.")
  private List<Path> users = new ArrayList<>();

  @Option(
      names = "--domain",
      defaultValue = "twitter",
      paramLabel = "NAME",
      description = "The examples' domain (default: ${DEFAULT-VALUE}).")
  private String domain;

  @Option(
      names = "--mask",
      defaultValue = "all",
      paramLabel = "all|target",
      description = "Which plural forms in a post become \"you\" (default: ${DEFAULT-VALUE}).")
  private Masking mask;

  @Option(
      names = "--format",
      defaultValue = "auto",
      paramLabel = "NAME",
      description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Format format;

  @Option(
      names = "--encoding",
      defaultValue = "UTF-8",
      paramLabel = "CHARSET",
      description = "The charset of posts and users (default: ${DEFAULT-VALUE}).")
  private Charset encoding;

  @Option(
      names = "--author-column",
      paramLabel = "NAME",
      description = "The column or field of the author; a number from 1 if there is no header.")
  private @Nullable String authorColumn;

  @Option(names = "--text-column", paramLabel = "NAME", description = "That of the text.")
  private @Nullable String textColumn;

  @Option(
      names = "--location-column",
      paramLabel = "NAME",
      description = "That of the author's location.")
  private @Nullable String locationColumn;

  @Option(
      names = "--rule",
      defaultValue = "clean",
      paramLabel = "clean|paper",
      description = "paper keeps reposts, lookalikes, names and links (default: ${DEFAULT-VALUE}).")
  private Rule rule;

  @Option(
      names = "--addressed",
      defaultValue = "true",
      arity = "0..1",
      fallbackValue = "true",
      paramLabel = "BOOL",
      description =
          "Whether a clean singular must be said to one person (default: ${DEFAULT-VALUE}).")
  private boolean addressed;

  @Option(
      names = "--forms",
      defaultValue = "common",
      paramLabel = "common|paper",
      description = "Which bundled list of plural forms (default: ${DEFAULT-VALUE}).")
  private Forms forms;

  @Option(
      names = "--form-list",
      paramLabel = "FILE",
      description = "Your own list of plural forms, in place of --forms.")
  private @Nullable Path formList;

  private final int threads;

  public MineTwitter() {
    this(Workers.threads());
  }

  MineTwitter(int threads) {
    this.threads = threads;
  }

  public static void main(String[] args) {
    StepCommand.main(new MineTwitter(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    PluralForms listed = formList == null ? forms.list() : PluralForms.read(formList);
    DialectRule dialect =
        new DialectRule(rule, rule == Rule.PAPER ? listed.literal() : listed, addressed);
    List<PostFile> files = postFiles(progress);
    CompletableFuture<?> arrow = ExampleTable.loadInBackground();
    Map<String, Set<String>> locations = UserFiles.read(TextInput.files(users), encoding, progress);

    Tally<Drop> tally = new Tally<>(Drop.class);
    try (Spool spool = new Spool(out)) {
      Survey survey = new Survey(dialect, tally);
      for (int i = 0; i < files.size(); i++) {
        int file = i;
        survey.add(
            files.get(i), bytes -> spool.add(new Spool.Block(file, bytes)), threads, progress);
      }
      Map<String, Speaker> speakers = Speaker.all(survey.speakers(), locations, rule);
      Labelling labelling = new Labelling(dialect, speakers, mask, domain, tally);
      arrow.join();
      try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
        labelling.label(spool, files, table, threads, progress);
      }
    }
    progress.say(tally.write(out).summary("records"));
  }

  /** A folder may hold other things too, such as a README; a file that is named must be posts. */
  private List<PostFile> postFiles(Progress progress) throws IOException {
    Columns columns = new Columns(authorColumn, textColumn, locationColumn);
    List<PostFile> files = new ArrayList<>();
    Map<String, Integer> timesNamed = new HashMap<>();
    for (Path given : posts) {
      int before = files.size();
      for (Path file : TextInput.files(List.of(given))) {
        Optional<PostReader> reader =
            Files.size(file) == 0 ? Optional.empty() : format.reader(file, encoding, columns);
        if (reader.isPresent()) {
          // An id holds the file's name, which two folders can share.
          int times = timesNamed.merge(file.getFileName().toString(), 1, Integer::sum);
          String name = file.getFileName() + (times == 1 ? "" : "#" + times);
          files.add(new PostFile(file, name, encoding, reader.get()));
        } else if (!file.equals(given)) {
          progress.say(file + " is left out: it shows no format of posts.");
        }
      }
      if (files.size() == before) {
        throw new InputException(
            "%s%s found no posts with an author in %s and a text in %s; %s"
                    .formatted(
                        given,
                        Files.isDirectory(given) ? ":" : ":1:",
                        columns.authorNames(),
                        columns.textNames(),
                        Columns.REMEDY)
                + " Or name the --format or the --encoding.");
      }
    }
    return files;
  }
}
