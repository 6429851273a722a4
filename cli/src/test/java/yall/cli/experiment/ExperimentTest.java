package yall.cli.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.runner.Steps;
import yall.step.InputException;
import yall.step.UsageException;

class ExperimentTest {
  private static final String YAML =
      """
      domains:
        posts:
          mine-twitter: {posts: [a.txt, b.txt]}
        debates:
          align-europarl: {english: e.txt, foreign: f.txt}
      finetune:
        model: some/model
        learning-rate: 2e-5
        precision: fp32
      """;

  @TempDir Path folder;

  @Test
  void anExperimentNeedsOnlyDomainsAndAModel() throws IOException {
    Experiment experiment = read(YAML);

    assertThat(experiment.name()).isEqualTo("mine");
    assertThat(experiment.data()).isEqualTo(Path.of("data"));
    assertThat(experiment.seeds()).containsExactly(1L);
    assertThat(experiment.train())
        .containsExactly(List.of("posts"), List.of("debates"), List.of("posts", "debates"));
    assertThat(experiment.files()).containsExactly("a.txt", "b.txt", "e.txt", "f.txt");
  }

  @Test
  void setReplacesValuesAndListsAndAddsSections() throws IOException {
    Experiment experiment =
        read(
            YAML,
            "finetune.epochs=9",
            "finetune.epochs=1",
            "seeds=1,2,3",
            "train=[debates, posts+debates]",
            "split.by=example",
            "note=a=b, c: d",
            "domains.posts.mine-twitter.posts=c.txt");

    assertThat(experiment.finetune().recipes())
        .containsExactly(
            Map.of(
                "model",
                "some/model",
                "epochs",
                "1",
                "learning-rate",
                "2e-5",
                "precision",
                "fp32"));
    assertThat(experiment.seeds()).containsExactly(1L, 2L, 3L);
    assertThat(experiment.train()).containsExactly(List.of("debates"), List.of("posts", "debates"));
    assertThat(experiment.split()).isEqualTo(Map.of("by", "example"));
    assertThat(experiment.note()).isEqualTo("a=b, c: d");
    assertThat(experiment.files()).containsExactly("c.txt", "e.txt", "f.txt");
  }

  @Test
  void evaluateInheritsWhatItDoesNotSet() throws IOException {
    Experiment experiment = read(YAML, "finetune.threads=2", "evaluate.precision=bf16");

    assertThat(Planner.plan(experiment, Map.of()))
        .filteredOn(task -> task.step().equals("evaluate"))
        .extracting(task -> task.options())
        .containsOnly(Map.of("threads", "2", "precision", "bf16"));
  }

  @Test
  void aListUnderFinetuneIsSweptAndSetCanWidenOrNarrowIt() throws IOException {
    String yaml = YAML + "  epochs: [3, 1]\n";

    assertThat(read(yaml, "finetune.batch=8,16").finetune().description())
        .isEqualTo("batch=8 epochs=3,batch=8 epochs=1,batch=16 epochs=3,batch=16 epochs=1");
    assertThat(read(yaml, "finetune.epochs=1").finetune().swept()).isEmpty();
  }

  @Test
  void aliasesAndMergesWorkAndAnOverrideChangesOnlyItsOwnKey() throws IOException {
    String yaml =
        """
        domains:
          a: {import: &shared {files: x.jsonl, mask: target}}
          b: {import: *shared}
          c: {import: {<<: *shared, files: y.jsonl}}
        finetune: {model: m}
        """;

    Experiment experiment = read(yaml, "domains.a.import.mask=all");

    assertThat(experiment.domains())
        .extracting(domain -> domain.options().get("mask"))
        .containsExactly("all", "target", "target");
    assertThat(experiment.files()).containsExactly("x.jsonl", "y.jsonl");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileSavedOnWindowsReadsTheSame(String charset) throws IOException {
    Experiment clean = read(YAML);
    Files.write(file(), ("\uFEFF" + YAML.strip().replace("\n", "\r\n")).getBytes(charset));

    assertThat(new ExperimentReader(Steps.load()).read(file(), List.of())).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          seed: 1              | :10: 'seed' is not a known key. Did you mean 'seeds'?
          "  epoch: 1"         | :10: 'finetune.epoch' is not a known key. Did you mean 'epochs'?
          split: {zzzzzz: 1}   | 'split.zzzzzz' is not a known key. The choices are: by,
          "  precision: bf16"  | :10: 'finetune.precision' is given twice
          "  epochs: [[1, 2]]" | 'finetune.epochs' takes a single value
          "  epochs: [1, 1]"   | 'finetune.epochs' lists 1 twice
          "  epochs:"          | 'finetune.epochs' has no value
          "  seed: 2"          | is set for each model by 'seeds'
          split: example       | 'split' must hold keys and values
          seeds: [1, 1.5]      | 'seeds' takes whole numbers from 0, not '1.5'
          seeds: [1, 1]        | 'seeds' lists 1 twice
          seeds: []            | 'seeds' is an empty list
          train: posts+debate  | not a domain with training data. Did you mean 'debates'?
          train: posts+posts   | joins 'posts' to itself
          downloads: {url: u}  | 'downloads.files' is missing
          note: a: b           | :10: not valid YAML
          """)
  void aMistakeIsNamedWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read(YAML + line))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith(file().toString())
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          finetune.learning_rate=1              | Did you mean 'learning-rate'?
          finetun.epochs=1                      | Did you mean 'finetune'?
          domains.posts.mine-twitter.user=u.txt | Did you mean 'users'?
          domains.posts.mine-twitter.domain=x   | is always the domain's own name
          domains.New.import.test=t             | lower-case letters, digits and hyphens
          domains.new.import.dev=d              | has 'dev' but no 'train'
          domains.new.import.mask=all           | takes either 'files' to split
          finetune.epochs                       | write KEY=VALUE
          """)
  void aMistakeInAnOverrideIsNamed(String override, String message) {
    assertThatThrownBy(() -> read(YAML, override))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith("--set")
        .hasMessageContaining(message);
  }

  @Test
  void aModelIsAFolderIfThereIsOneAndElseAHubName() throws IOException {
    DataFolder data = new DataFolder(folder);
    Experiment experiment = read(YAML);
    for (String name : experiment.files()) {
      Files.writeString(folder.resolve(name), "text");
    }

    assertThat(data.locate(experiment)).doesNotContainKey("some/model");
    Path checkpoint = Files.createDirectories(folder.resolve("some/model"));
    assertThat(data.locate(experiment)).containsEntry("some/model", checkpoint);
    assertThatThrownBy(() -> data.locate(read(YAML, "finetune.model=./gone")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("./gone is not a folder");
  }

  private Experiment read(String yaml, String... overrides) throws IOException {
    Files.writeString(file(), yaml);
    return new ExperimentReader(Steps.load()).read(file(), List.of(overrides));
  }

  private Path file() {
    return folder.resolve("mine.yaml");
  }
}
