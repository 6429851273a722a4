package yall.twitter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import yall.corpus.Example;
import yall.step.Sha256;

/** Pins what the paper experiment mines. A better default must never change these digests. */
class PaperExamplesTest extends Mining {
  private static final List<String> OPTIONS =
      List.of("--forms=paper", "--rule=paper", "--mask=target");
  private static final String ROOT = System.getProperty("yall.root");

  @Test
  void theSampleGivesTheSameRows() throws IOException {
    String sample = ROOT + "/experiments/sample/";
    assertThat(digest("--posts", sample + "tweets.txt", "--users", sample + "users.txt"))
        .isEqualTo("446 rows, 02dfb5eb2c1b9df241005d5d252fc9a1eae7601989474c024c79c047b3fbd9a8");
  }

  @Test
  void chengsHeadsGiveTheSameRows() throws IOException {
    String cheng = corpus("cheng2010") + "/";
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
    List<Example> rows = mine(args.toArray(String[]::new));
    return rows.size() + " rows, " + Sha256.of(rows.toString());
  }
}
