package yall.twitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.step.Progress;
import yall.step.Sha256;

/** Pins what the paper experiment mines. A better default must never change these digests. */
class PaperExamplesTest {
  private static final List<String> OPTIONS = List.of("--mask=target");
  private static final String ROOT = System.getProperty("yall.root");

  @TempDir Path out;

  @Test
  void theSampleGivesTheSameRows() throws IOException {
    String sample = ROOT + "/experiments/sample/";
    assertThat(digest("--posts", sample + "tweets.txt", "--users", sample + "users.txt"))
        .isEqualTo("446 rows, 02dfb5eb2c1b9df241005d5d252fc9a1eae7601989474c024c79c047b3fbd9a8");
  }

  @Test
  void chengsHeadsGiveTheSameRows() throws IOException {
    String data = System.getenv().getOrDefault("YALL_TEST_DATA", ROOT + "/../shared/data");
    String cheng = data + "/cheng2010/";
    assumeTrue(Files.isDirectory(Path.of(cheng)));
    assertThat(
            digest(
                "--posts",
                cheng + "training_set_tweets.txt",
                cheng + "test_set_tweets.txt",
                "--users",
                cheng + "training_set_users.txt",
                cheng + "test_set_users.txt"))
        .isEqualTo("948 rows, a9f163c135951bcdff49fc169c04164dacca2616c60d2cc9ecb166ba66d87857");
  }

  private String digest(String... inputs) throws IOException {
    List<String> args = new ArrayList<>(OPTIONS);
    args.addAll(List.of(inputs));
    CommandLine.populateCommand(new MineTwitter(), args.toArray(String[]::new))
        .run(out, Progress.SILENT);
    List<Example> rows = ExampleTable.read(out.resolve(ExampleTable.FILE));
    return rows.size() + " rows, " + Sha256.of(rows.toString());
  }
}
