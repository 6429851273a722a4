package yall.decontaminate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;
import yall.corpus.Stats;
import yall.step.Json;
import yall.step.StepCommand;

class DecontaminateTest {
  @TempDir Path folder;

  @Test
  void aRowThatMatchesAnyHeldOutTableIsRemovedAndCounted() throws IOException {
    String train = table("train", "You're right.", "you are right", "you & I", "YOU AND I");

    assertThat(run(train, table("dev", "you &apos; re right ."), table("test", "You&amp;I!")))
        .isZero();

    assertThat(ExampleTable.read(folder.resolve("out/train.arrow")))
        .extracting(Example::text)
        .containsExactly("you are right", "YOU AND I");
    assertThat(Json.read(folder.resolve("out/stats.json"), Stats.class).dropped())
        .isEqualTo(Map.of("held_out", 2L));
  }

  @Test
  void heldOutRowsThatMatchNothingLeaveTheBytes() throws IOException {
    String train = table("train", "you one", "you two");
    run(train, table("dev", "you one"), table("test", "you three"));
    byte[] before = Files.readAllBytes(folder.resolve("out/train.arrow"));

    run(train, table("dev", "you one"), table("test", "you four", "you five"));

    assertThat(folder.resolve("out/train.arrow")).hasBinaryContent(before);
  }

  @Test
  void trainingOnlyOnTestTextIsRefused() throws IOException {
    assertThat(run(table("train", "you one"), table("dev"), table("test", "you one"))).isEqualTo(3);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private String table(String name, String... texts) throws IOException {
    Path file = folder.resolve(name + ".arrow");
    ExampleTable.write(
        file,
        Stream.of(texts)
            .map(
                text -> new Example(text, name, text, 0, 3, Plurality.PLURAL, "f", null, null, "s"))
            .toList());
    return file.toString();
  }

  private int run(String train, String dev, String test) {
    return StepCommand.of(new Decontaminate())
        .execute(train, "--held-out", dev, test, "--out=" + folder.resolve("out"));
  }
}
