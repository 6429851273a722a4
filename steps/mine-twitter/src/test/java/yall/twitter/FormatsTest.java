package yall.twitter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.step.InputException;

class FormatsTest extends Mining {

  /** Each holds the same two posts by one author. In JSON, ` stands for a double quote. */
  static Stream<String> formats() {
    return Stream.of(
            post(7, "are y'all in, café") + post(7, "see you"),
            """
            7\t2010-03-05T04:48:05\tÜT: 30.2,-97.7\t30.2\t-97.7\tare y'all in, café
            7\t2010-03-05T04:48:06\tÜT: 30.2,-97.7\t30.2\t-97.7\tsee you
            """,
            """
            "0","1","Mon Apr 06 22:19:45 PDT 2009","NO_QUERY","7","are y'all in, café"
            "4","2","Mon Apr 06 22:19:46 PDT 2009","NO_QUERY","7","see you"
            """,
            "id,author,text\n1,7,\"are y'all in, café\"\n2,7,see you\n",
            "Text; User\nare y'all in, café;7\n;\nsee you;7\n",
            "USER\tTWEET\n7\tare y'all in, café\n7\tsee you\n",
            """
            {`user`:{`id_str`:`7`},`text`:`are…`,`extended_tweet`:{`full_text`:`are y'all in, café`}}
            {`delete`:{}}
            {`user`:{`id_str`:`7`},`full_text`:`love you`,`retweeted_status`:{}}
            {`user`:{`id_str`:`7`},`full_text`:`see you`}
            """,
            """
            {`data`:[{`author_id`:`7`,`text`:`are y'all in, café`},{`author_id`:`7`,`text`:`see you`}]}
            {`meta`:{`result_count`:0}}
            """,
            """
            {`data`:{`author_id`:`7`,`text`:`are y'all in, café`}}
            {`author_id`:`7`,`text`:`love you`,`referenced_tweets`:[{`type`:`retweeted`}]}
            {`author_id`:`7`,`text`:`see you`}
            """,
            jetstream("post", "are y'all in, café")
                + jetstream("like", "love you")
                + jetstream("post", "see you"),
            """
            {`author`:`7`,`title`:`are y'all in, café`,`selftext`:``}
            {`author`:`[deleted]`,`body`:`bye y'all`}
            {`author`:`7`,`body`:`&gt; you guys lost\\n\\nsee you`}
            """,
            "{`User`:7,`Text`:`are y'all in, café`}\n{`User`:7,`Text`:`see you`}\n")
        .map(content -> content.replace('`', '"'));
  }

  private static String jetstream(String type, String text) {
    return "{`did`:`7`,`kind`:`commit`,`commit`:{`collection`:`app.bsky.feed.%s`,`record`:{`text`:`%s`}}}\n"
        .formatted(type, text);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void eachFormatIsEvidentHoweverItIsSaved(String content) throws IOException {
    List<Example> expected = mine("--posts", file("a", content));
    assertThat(expected).extracting(Example::text).containsExactly("are you in, café", "see you");
    assertThat(expected).extracting(Example::id).doesNotHaveDuplicates();

    String windows = "\ufeff" + content.strip().replace("\n", "\r\n");
    assertThat(mine("--posts", file("a", windows))).isEqualTo(expected);
    assertThat(mine("--posts", file("a", "\n" + content.replace("\n", "\n\n"))))
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id", "source")
        .isEqualTo(expected);

    Path file = folder.resolve("a");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(content.getBytes(UTF_8));
    }
    assertThat(mine("--posts", file.toString())).isEqualTo(expected);

    Files.write(file, content.replace("…", "").getBytes(ISO_8859_1));
    assertThat(mine("--posts", file.toString(), "--encoding=latin1")).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aWrongCharsetIsNamedAsTheCause(String content) throws IOException {
    Path file = Files.write(folder.resolve("a"), content.repeat(10).getBytes(ISO_8859_1));
    assertThatThrownBy(() -> mine("--posts", file.toString()))
        .isInstanceOf(InputException.class)
        .hasMessageMatching(".*a:[12]: .*--encoding.*");
  }

  @Test
  void columnsAreNamedOrNumbered() throws IOException {
    String csv = file("a", "who|where|said\nann|Reno, NV|\"hi\nyall\"\n");
    assertThat(
            mine(
                "--posts",
                csv,
                "--author-column=who",
                "--text-column=said",
                "--location-column=where"))
        .extracting(Example::text, Example::state, Example::source)
        .containsExactly(tuple("hi\nyou", "NV", "a:2"));
    assertThat(mine("--posts", file("a", "hi yall,ann"), "--author-column=2", "--text-column=1"))
        .hasSize(1);
    String json = file("a", "{\"by\":{\"name\":\"ann\"},\"said\":\"hi yall\"}");
    assertThat(mine("--posts", json, "--author-column=by.name", "--text-column=said")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sep=;\n\n", "Posts of May\nExported by;ann\n"})
  void aHeaderIsFoundBelowATitleInAFileThatIsSurelyATable(String title) throws IOException {
    String content = title + "user;text\n1;hi yall\n";
    assertThat(mine("--posts", file("a.csv", content)))
        .extracting(Example::source)
        .containsExactly("a.csv:4");
    String readme = file("README", content);
    assertThat(mine("--posts", readme, "--format=csv")).hasSize(1);
    assertThatThrownBy(() -> mine("--posts", readme)).hasMessageContaining("found no posts");
  }

  @Test
  void quotesBetweenTabsAreTextUnlessTheWholeFileIsQuotedAsCsv() throws IOException {
    assertThat(mine("--posts", file("a", "user\ttext\n1\t\"hi\" yall\n2\t\"bye yall\n3\tok yall")))
        .extracting(Example::text)
        .containsExactly("\"hi\" you", "\"bye you", "ok you");
    assertThat(mine("--posts", file("a", "user\ttext\n1\t\"\"\"hi\"\"\nyall\"\n")))
        .extracting(Example::text)
        .containsExactly("\"hi\"\nyou");
  }

  @Test
  void aFewBrokenRecordsAreSkippedAndManyAreAnError() throws IOException {
    String whole = "user,text\n" + "1,hi yall\n".repeat(20);
    mine("--posts", file("a", whole + "2,hi, yall\n3,\"cut off"));
    assertThat(stats().dropped()).containsEntry("malformed", 2L);
    assertThatThrownBy(() -> mine("--posts", file("a", whole + "2,hi, yall\n".repeat(6))))
        .hasMessageContainingAll("a:22:", "3 cells", "6 of 26");
    assertThatThrownBy(() -> mine("--posts", file("a", whole + "2,\"hi\n" + whole)))
        .hasMessageContainingAll("a:22:", "never closes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"user,text\n1,\"", "\n{\"text\":\""})
  void anOverlongRecordIsRefused(String opening) throws IOException {
    String file = file("a", opening + "y".repeat(PostReader.MAX_RECORD_BYTES + 100_000));
    assertThatThrownBy(() -> mine("--posts", file)).hasMessageContainingAll("a:2:", "16 MiB");
  }

  @Test
  void aTableWithoutRowsIsNoError() throws IOException {
    assertThat(mine("--posts", file("a", "user,text\n"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "cheng2010, 20200, 0",
    "geotext, 3783, 0",
    "sentiment140, 20000, 0",
    "twitter-v1, 4, 0",
    "twitter-v2, 210, 1",
    "bluesky, 152, 0",
    "reddit, 1075, 0"
  })
  void realFoldersAreReadWhole(String name, long records, long malformed) throws IOException {
    mine("--posts", corpus(name));
    assertThat(stats().records()).isEqualTo(records);
    assertThat(stats().dropped()).containsEntry("malformed", malformed);
  }
}
