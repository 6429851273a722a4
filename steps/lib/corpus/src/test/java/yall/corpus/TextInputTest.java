package yall.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.InputException;

class TextInputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zstd", "bzip2"})
  void everyMemberOfAPackedFileIsReadAndACutOneIsBadInput(String packing) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String member : List.of("\ufefftú\n", "y'all\n")) {
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(packing, packed)) {
        out.write(member.getBytes(UTF_8));
      }
    }
    assertThat(read(packed.toByteArray(), UTF_8)).isEqualTo("tú\ny'all\n");
    assertThatThrownBy(() -> read(Arrays.copyOf(packed.toByteArray(), packed.size() / 3), UTF_8))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cut off");
  }

  @Test
  void theCharsetIsTheOneNamedUnlessAByteOrderMarkSaysOtherwise() throws IOException {
    assertThat(read("tú".getBytes(ISO_8859_1), ISO_8859_1)).isEqualTo("tú");
    assertThat(read("\ufefftú".getBytes(UTF_16LE), UTF_8)).isEqualTo("tú");
  }

  @Test
  void aFolderGivesItsVisibleFilesInOrder() throws IOException {
    for (String name : List.of("b", "a/z", ".git/x", ".DS_Store")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "text");
    }
    assertThat(TextInput.files(List.of(folder)))
        .containsExactly(folder.resolve("a/z"), folder.resolve("b"));
  }

  private String read(byte[] content, Charset charset) throws IOException {
    try (Reader reader = TextInput.reader(Files.write(folder.resolve("f"), content), charset)) {
      return IOUtils.toString(reader);
    }
  }
}
