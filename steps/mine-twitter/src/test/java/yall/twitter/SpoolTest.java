package yall.twitter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.corpus.PluralForms;

class SpoolTest {
  @TempDir Path folder;

  @Test
  void anyShortlistComesBackAsItWasAndLeavesNoFile() throws IOException {
    List<List<Shortlist.Entry>> lists =
        List.of(
            List.of(entry("ann", "", "thank you 😀", "cut off \ud83d"), entry("\ude00")),
            List.of(),
            List.of(entry("", "é".repeat(PostReader.BATCH_BYTES), "you?")));

    try (Spool spool = new Spool(folder)) {
      for (int file = 0; file < lists.size(); file++) {
        Shortlist shortlist = new Shortlist();
        lists.get(file).forEach(shortlist::add);
        spool.add(new Spool.Block(file, shortlist.bytes()));
      }
      for (int file = 0; file < lists.size(); file++) {
        Spool.Block block = spool.take();
        assertThat(block.file()).isEqualTo(file);
        assertThat(Shortlist.read(block.bytes())).isEqualTo(lists.get(file));
      }
      assertThat(spool.taken()).isEqualTo(spool.added());
    }
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"thank you, true", "thank &#121;ou, true", "YİNZ, true", "your day, false"})
  void aParsedPostIsListedUnlessItSurelyHoldsNoYou(String text, boolean expected) {
    Post post = entry("ann", text).posts().get(0);

    assertThat(post.mayHold(PluralForms.DEFAULT)).isEqualTo(expected);
    assertThat(PluralForms.mentions(PostText.decoded(text))).hasSize(expected ? 1 : 0);
  }

  private static Shortlist.Entry entry(String author, String... texts) {
    List<Post> posts = new ArrayList<>();
    for (int i = 0; i < texts.length; i++) {
      Post.Kind kind = i == 0 ? Post.Kind.REPOST : Post.Kind.REPLY;
      posts.add(new Post.Decoded((1L << 32) + i, i, author, texts[i], "", kind));
    }
    return new Shortlist.Entry(author, posts, 7);
  }
}
