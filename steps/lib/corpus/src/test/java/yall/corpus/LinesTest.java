package yall.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import yall.step.InputException;

class LinesTest {
  @TempDir Path folder;

  @Test
  void onlyLineFeedsEndLines() throws IOException {
    assertThat(read("\ufeffa\r\n\nb\rc\u2028d\ne")).containsExactly("a", "", "b\rc\u2028d", "e");
  }

  @Test
  void linesStayWholeAcrossRefills() throws IOException {
    List<String> lines = IntStream.range(0, 60_000).mapToObj(i -> "ñ".repeat(i % 50) + i).toList();
    assertThat(read(String.join("\r\n", lines) + "\r\n")).isEqualTo(lines);
  }

  @Test
  void anOverlongLineIsRefused() {
    assertThatThrownBy(() -> read("a\n" + "b".repeat(2 << 20)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("text:2: the line is over 1 MiB");
  }

  private List<String> read(String content) throws IOException {
    List<String> found = new ArrayList<>();
    try (Lines lines = new Lines(Files.writeString(folder.resolve("text"), content))) {
      while (lines.next()) {
        found.add(lines.text());
      }
    }
    return found;
  }
}
