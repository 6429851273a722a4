package yall.finetune;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.model.Checkpoint;
import yall.model.Classifier;
import yall.model.Compute;
import yall.model.Device;
import yall.model.Logits;
import yall.model.Precision;
import yall.model.Tokenizer;
import yall.step.Json;
import yall.step.StepCommand;

class FinetuneTest {
  private static final String QUICK = "--freeze=4 --batch=5 --learning-rate=1e-3 --precision=fp32";

  @TempDir Path folder;
  private Path train;
  private Path out;

  @BeforeEach
  void writeCorpus() throws IOException {
    train = Corpus.write(folder.resolve("train.arrow"), false);
    out = folder.resolve("out");
  }

  @Test
  void learnsAndChecksAtTheEndOfEveryEpoch() throws IOException {
    assertThat(finetune(train, QUICK + " --epochs=4 --checks=2")).isZero();
    assertThat(history().kept().accuracy()).isEqualTo(1);
    assertThat(history().checks())
        .extracting(Check::step)
        .containsExactly(2L, 3L, 5L, 6L, 8L, 9L, 11L, 12L);
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("model", "training.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"best", "last"})
  void theSavedModelIsTheOneThatWasKept(String keep) throws IOException {
    // The more the model learns, the worse it does on this dev set.
    Path dev = Corpus.write(folder.resolve("dev.arrow"), true);
    assertThat(finetune(dev, QUICK + " --epochs=4 --checks=3 --keep=" + keep)).isZero();

    Check kept = history().kept();
    assertThat(kept.step() == history().steps()).isEqualTo(keep.equals("last"));
    List<Example> examples = ExampleTable.read(dev);
    Checkpoint saved = new Checkpoint(out.resolve("model"));
    try (Classifier model = Classifier.load(saved, Compute.of(Device.CPU, Precision.FP32));
        Tokenizer tokenizer = saved.tokenizer()) {
      Dataset data = Dataset.of(List.of(examples), tokenizer);
      float temperature = (float) kept.temperature();
      List<Logits> uncalibrated =
          model.classify(data.texts(), done -> {}).stream()
              .map(each -> new Logits(temperature * each.singular(), temperature * each.plural()))
              .toList();
      assertThat(Check.of(0, uncalibrated, data.labels()).loss())
          .isCloseTo(kept.loss(), within(1e-4));
    }
  }

  @Test
  void aModelCutToItsLowerLayersLearnsAndIsSavedWithoutTheOthers() throws IOException {
    assertThat(finetune(train, QUICK + " --layers=5 --dropout=0 --epochs=8")).isZero();
    assertThat(history().kept().accuracy()).isEqualTo(1);
    assertThat(out.resolve("model/config.json"))
        .content()
        .containsPattern("num_hidden_layers\" ?: 5");
    assertThat(Files.readString(out.resolve("model/model.safetensors"), ISO_8859_1))
        .contains("layer.4.")
        .doesNotContain("layer.5.");
  }

  @Test
  void theLinearScheduleRisesThenFallsAndTheConstantOneStays() {
    assertThat(
            LongStream.rangeClosed(1, 5).mapToDouble(step -> Schedule.LINEAR.share(step, 5, 0.4)))
        .containsExactly(0.5, 1.0, 0.75, 0.5, 0.25);
    assertThat(
            LongStream.rangeClosed(1, 5).mapToDouble(step -> Schedule.CONSTANT.share(step, 5, 0.4)))
        .containsOnly(1.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--epochs=0",
        "--batch=0",
        "--learning-rate=NaN",
        "--dropout=1",
        "--freeze=7",
        "--layers=7",
        "--layers=-1",
        "--layers=3 --freeze=4",
        "--max-length=2"
      })
  void anOptionOutOfRangeIsWrongUsage(String option) {
    assertThat(finetune(train, option)).isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  @Test
  void cudaWithoutAGpuIsAnErrorNotACpuRun() {
    assumeTrue(System.getenv("PYTORCH_FLAVOR") == null);
    assertThat(
            StepCommand.of(new Finetune())
                .execute(
                    "--train=" + train,
                    "--dev=" + train,
                    "--out=" + out,
                    "--model=" + Corpus.MINILM,
                    "--device=cuda"))
        .isEqualTo(2);
    assertThat(out).doesNotExist();
  }

  @Test
  void aDevSetWithOneClassIsBadInput() throws IOException {
    Path dev = folder.resolve("dev.arrow");
    ExampleTable.write(dev, ExampleTable.read(train).subList(0, 1));
    assertThat(finetune(dev, QUICK)).isEqualTo(3);
    assertThat(out).doesNotExist();
  }

  private int finetune(Path dev, String options) {
    return StepCommand.of(new Finetune())
        .execute(Corpus.arguments(train, dev, out, options).toArray(String[]::new));
  }

  private Training.History history() throws IOException {
    return Json.read(out.resolve("training.json"), Training.History.class);
  }
}
