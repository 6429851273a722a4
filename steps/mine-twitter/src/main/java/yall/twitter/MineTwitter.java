package yall.twitter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Masking;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.step.InputException;
import yall.step.Inputs;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;

/** Reads the posts twice: once to learn who uses a plural form, and once to label their posts. */
@Command(
    name = "mine-twitter",
    description = "Label \"you\" in the posts of people who write y'all, you guys and the like.",
    footer = "%nExample: yall mine-twitter --posts tweets.txt --users users.txt --out mined")
public final class MineTwitter implements Step {
  /** One thread reads and writes, and cannot feed more workers than this. */
  private static final int MAX_THREADS = 16;

  @Option(
      names = "--posts",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Posts: user, tweet id, text and time, between tabs.")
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

  private final int threads;

  public MineTwitter() {
    this(Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS));
  }

  MineTwitter(int threads) {
    this.threads = threads;
  }

  public static void main(String[] args) {
    StepCommand.main(new MineTwitter(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    for (Path file : posts) {
      Inputs.require(file);
    }
    Map<String, String> states = HomeStates.read(users);
    Tally<Drop> tally = new Tally<>(Drop.class);
    Set<String> speakers = new HashSet<>();
    for (Path file : posts) {
      Survey survey = survey(file, progress);
      speakers.addAll(survey.speakers);
      tally.drop(Drop.MALFORMED, survey.malformed);
    }

    DialectRule rule = new DialectRule(speakers, states, domain, mask);
    Map<String, Integer> timesNamed = new HashMap<>();
    try (TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      for (Path file : posts) {
        // An id holds the file's name, which two folders can share.
        int times = timesNamed.merge(file.getFileName().toString(), 1, Integer::sum);
        String name = file.getFileName() + (times == 1 ? "" : "#" + times);
        PostFile.read(
            file,
            threads,
            records -> rule.mine(records.posts(), name),
            mined -> {
              tally.addAll(mined.tally());
              for (Example example : mined.examples()) {
                table.add(example);
              }
            },
            "labelling " + name,
            progress);
      }
    }
    progress.say(tally.write(out).summary("posts"));
  }

  private Survey survey(Path file, Progress progress) throws IOException {
    Survey survey = new Survey();
    String activity = "finding speakers in " + file.getFileName();
    PostFile.read(file, threads, Survey::of, survey::add, activity, progress);
    // A crawl of millions may have a few broken records; a file of another format has little else.
    if (survey.posts == 0 || survey.malformed > survey.posts) {
      throw new InputException(
          "%s:%s: this is not a post; give UTF-8 text of the form %s."
              .formatted(file, Math.max(1, survey.firstMalformedLine), Block.FORMAT));
    }
    if (survey.malformed > 0) {
      progress.say(
          "%s:%s is not a whole post; records skipped as malformed: %s"
              .formatted(file, survey.firstMalformedLine, survey.malformed));
    }
    return survey;
  }

  /** What the first pass learns of a block, or of a whole file. */
  private static final class Survey {
    final Set<String> speakers = new HashSet<>();
    long posts;
    long malformed;
    long firstMalformedLine;

    static Survey of(Block.Records records) {
      Survey survey = new Survey();
      survey.speakers.addAll(DialectRule.speakers(records.posts()));
      survey.posts = records.posts().size();
      survey.malformed = records.malformedLines().size();
      survey.firstMalformedLine = survey.malformed == 0 ? 0 : records.malformedLines().get(0);
      return survey;
    }

    void add(Survey later) {
      speakers.addAll(later.speakers);
      posts += later.posts;
      firstMalformedLine = malformed == 0 ? later.firstMalformedLine : firstMalformedLine;
      malformed += later.malformed;
    }
  }
}
