package yall.finetune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import yall.model.Learner;
import yall.step.Progress;
import yall.step.UsageException;

/** The training loop: step, check on dev, keep the best. */
record Training(Recipe recipe, Learner learner, Dataset train, Dataset dev, int maxLength) {

  /** What {@code training.json} holds. */
  record History(int trainExamples, int devExamples, long steps, Check kept, List<Check> checks) {}

  History run(Path model, Progress progress) throws IOException {
    long stepsInEpoch = (train.size() + recipe.batch - 1) / recipe.batch;
    long steps = stepsInEpoch * recipe.epochs;
    Curves curves = new Curves(progress, steps);
    List<Check> checks = new ArrayList<>();
    Check kept = null;
    long step = 0;

    for (int epoch = 0; epoch < recipe.epochs; epoch++) {
      for (Dataset batch : train.batches(recipe.batch, recipe.seed, epoch)) {
        step++;
        double rate = recipe.learningRate * recipe.schedule.share(step, steps, recipe.warmup);
        long started = System.nanoTime();
        Learner.Update update = learner.step(batch.texts(), batch.labels(), rate);
        requireFinite(update.loss() + update.gradientNorm(), step);
        curves.stepped(step, batch.size(), rate, update, (System.nanoTime() - started) / 1e9);

        // True `checks` times in each epoch, evenly spread, the last at its end.
        if (step * recipe.checks % stepsInEpoch < recipe.checks) {
          Check check =
              Check.of(step, learner.classifier().classify(dev.texts(), done -> {}), dev.labels());
          requireFinite(check.loss(), step);
          checks.add(check);
          curves.checked(check);
          if (recipe.keep == Recipe.Keep.BEST ? kept == null || check.beats(kept) : step == steps) {
            learner.save(model, maxLength);
            kept = check;
          }
        }
      }
    }
    curves.finished(Objects.requireNonNull(kept));
    return new History(train.size(), dev.size(), steps, kept, checks);
  }

  private static void requireFinite(double value, long step) {
    if (!Double.isFinite(value)) {
      throw new UsageException(
          "Training diverged at step " + step + ". Lower learning-rate, or set clip.");
    }
  }
}
