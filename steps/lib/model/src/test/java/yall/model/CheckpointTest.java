package yall.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import yall.step.InputException;
import yall.step.UsageException;

class CheckpointTest {
  @TempDir Path folder;

  @BeforeEach
  void copyARealCheckpoint() throws IOException {
    for (String file : List.of("config.json", "model.safetensors", "tokenizer.json")) {
      Files.copy(Fixtures.folder(Fixtures.MINILM).resolve(file), folder.resolve(file));
    }
  }

  @Test
  void weightsThatWereCutShortAreRefused() throws IOException {
    try (FileChannel weights =
        FileChannel.open(folder.resolve("model.safetensors"), StandardOpenOption.WRITE)) {
      weights.truncate(weights.size() - 1);
    }
    assertThatThrownBy(this::open)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @CsvSource({
    "model.safetensors, version 1 of a git-lfs pointer, git lfs pull",
    "config.json, not json, config.json is not the JSON expected",
    "tokenizer.json, {}, tokenizer.json is not a tokenizer"
  })
  void aDamagedFileIsNamed(String file, String content, String message) throws IOException {
    Files.writeString(folder.resolve(file), content);
    assertThatThrownBy(this::open).isInstanceOf(InputException.class).hasMessageContaining(message);
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    Files.delete(folder.resolve("tokenizer.json"));
    assertThatThrownBy(this::open)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("has no tokenizer.json");
  }

  @Test
  void anotherArchitectureIsRefused() throws IOException {
    editConfig("\"bert\"", "\"gpt2\"");
    assertThatThrownBy(this::open).isInstanceOf(UsageException.class).hasMessageContaining("gpt2");
  }

  @Test
  void weightsThatDoNotFitTheConfigAreRefused() throws IOException {
    editConfig("1536", "1024");
    assertThatThrownBy(this::open)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("config.json implies (1024, 384)");
  }

  @Test
  void aModelWithNoTrainedHeadCannotClassify() {
    assertThatThrownBy(
            () -> Classifier.load(new Checkpoint(folder), Compute.of(Device.CPU, Precision.FP32)))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("yall finetune");
  }

  @ParameterizedTest
  @CsvSource({"float16", "bfloat16"})
  void halfPrecisionWeightsAreRead(String type) throws Exception {
    List<Logits> full = open();
    Path weights = folder.resolve("model.safetensors");
    String convert =
        "import sys, torch, safetensors.torch as s; f = sys.argv[1];"
            + " s.save_file({k: v.to(getattr(torch, sys.argv[2])) for k, v in s.load_file(f).items()}, f + '.new')";
    Process python =
        new ProcessBuilder(
                Path.of(System.getProperty("yall.root"), "bench", "python").toString(),
                "-c",
                convert,
                weights.toString(),
                type)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertThat(python.waitFor()).isZero();
    Files.delete(weights);
    Files.move(folder.resolve("model.safetensors.new"), weights);

    List<Logits> half = open();
    for (int i = 0; i < full.size(); i++) {
      assertThat(Math.abs(half.get(i).plural() - full.get(i).plural())).isLessThan(0.01f);
    }
  }

  private void editConfig(String from, String to) throws IOException {
    Path config = folder.resolve("config.json");
    Files.writeString(config, Files.readString(config).replace(from, to));
  }

  private List<Logits> open() throws IOException {
    Checkpoint checkpoint = new Checkpoint(folder);
    List<Tokens> texts = Fixtures.tokens(checkpoint, Fixtures.EXAMPLES);
    Learner.Settings settings = new Learner.Settings(Pooling.TARGET, 6, 0, 0, 0, 1);
    try (Learner learner =
        new Learner(checkpoint, settings, List.of(), Compute.of(Device.CPU, Precision.FP32))) {
      return learner.classifier().classify(texts, done -> {});
    }
  }
}
