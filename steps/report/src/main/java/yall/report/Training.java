package yall.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import yall.corpus.Example;
import yall.stats.Interval;
import yall.step.InputException;
import yall.step.Json;

/** How one model did on dev while it was trained, from its training.json. */
record Training(TrainingSet train, long seed, long devExamples, Check kept, List<Check> checks) {

  record Check(long step, double accuracy, double loss) {}

  static Training read(TrainingSet train, long seed, Path file) throws IOException {
    JsonNode json = Json.read(file, JsonNode.class);
    List<Check> checks = new ArrayList<>();
    for (JsonNode check : json.path("checks")) {
      checks.add(check(check, file));
    }
    long examples = json.path("dev_examples").asLong();
    if (checks.isEmpty() || examples < 1) {
      throw unscored(file);
    }
    return new Training(train, seed, examples, check(json.path("kept"), file), checks);
  }

  Interval accuracy() {
    return Interval.of(kept.accuracy * devExamples, devExamples);
  }

  /** Whether, on dev, it is not clearly better than always giving the commoner label. */
  boolean failedToLearn(Corpora corpora) {
    List<Example> dev = corpora.joined(train.domains(), "dev");
    double singular = dev.isEmpty() ? 0.5 : Measure.ACCURACY.of(Marks.of(dev, any -> 0)).share();
    return accuracy().low() <= Math.max(singular, 1 - singular);
  }

  private static Check check(JsonNode check, Path file) {
    double accuracy = check.path("accuracy").asDouble(-1);
    double loss = check.path("loss").asDouble(-1);
    if (!(accuracy >= 0 && accuracy <= 1 && loss >= 0 && Double.isFinite(loss))) {
      throw unscored(file);
    }
    return new Check(check.path("step").asLong(), accuracy, loss);
  }

  private static InputException unscored(Path file) {
    return new InputException(file + " has no dev score; give finetune's training.json.");
  }
}
