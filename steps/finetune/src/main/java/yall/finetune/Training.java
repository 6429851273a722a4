package yall.finetune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import yall.model.Learner;
import yall.model.Logits;
import yall.model.Tokens;
import yall.step.Progress;
import yall.step.UsageException;

/** The training loop: step, check on dev, keep the best. */
final class Training {
  private final Recipe recipe;
  private final Learner learner;
  private final Dataset train;
  private final Dataset dev;
  private final long stepsInEpoch;
  private final long steps;
  private final Curves curves;
  private final List<Check> checks = new ArrayList<>();
  private long step;

  /** What {@code training.json} holds. */
  record History(int trainExamples, int devExamples, long steps, Check kept, List<Check> checks) {}

  /** How far training has come. The step decides the rate, the next batch and its dropout. */
  record Position(long step, List<Check> checks, Curves.State curves) {}

  Training(Recipe recipe, Learner learner, Dataset train, Dataset dev, Progress progress) {
    this.recipe = recipe;
    this.learner = learner;
    this.train = train;
    this.dev = dev;
    stepsInEpoch = ((long) train.size() + recipe.batch - 1) / recipe.batch;
    steps = stepsInEpoch * recipe.epochs;
    curves = new Curves(progress, steps);
  }

  History run(Resumption resumption, Path model, int maxLength) throws IOException {
    resumption.restore(learner).ifPresent(this::goOnFrom);
    Runnable savePoint =
        () -> resumption.offer(learner, new Position(step, checks, curves.state()));

    if (recipe.epochs > 1 && recipe.dropout == 0) {
      long started = System.nanoTime();
      expectAgain("train", train, savePoint);
      curves.spent((System.nanoTime() - started) / 1e9);
    }
    if (recipe.epochs > 1 || recipe.checks > 1) {
      expectAgain("dev", dev, savePoint);
    }
    checkIfDue(savePoint);
    for (int epoch = (int) (step / stepsInEpoch); epoch < recipe.epochs; epoch++) {
      List<Dataset> batches = train.batches(recipe.batch, recipe.seed, epoch);
      for (Dataset batch : batches.subList((int) (step % stepsInEpoch), batches.size())) {
        savePoint.run();
        learn(batch);
        checkIfDue(savePoint);
      }
    }

    Check kept = recipe.keep == Recipe.Keep.BEST ? best() : checks.get(checks.size() - 1);
    if (kept.step() < steps) {
      learner.returnToMark();
    }
    try {
      learner.save(model, maxLength, kept.temperature());
    } finally {
      // A signal that came since the last step takes the model's folder away, but not the work.
      savePoint.run();
    }
    curves.finished(kept);
    return new History(train.size(), dev.size(), steps, kept, checks);
  }

  private void goOnFrom(Position position) {
    step = position.step();
    checks.addAll(position.checks());
    curves.restore(position.curves());
  }

  private void expectAgain(String name, Dataset dataset, Runnable savePoint) {
    long tokens = Tokens.count(dataset.texts());
    learner.expectAgain(
        dataset.tables(),
        done -> {
          curves.prepared(name, done, tokens);
          savePoint.run();
        });
  }

  private void learn(Dataset batch) {
    step++;
    double rate = recipe.learningRate * recipe.schedule.share(step, steps, recipe.warmup);
    long started = System.nanoTime();
    Learner.Update update = learner.step(step, batch.texts(), batch.labels(), rate);
    requireFinite(update.loss() + update.gradientNorm());
    curves.stepped(step, batch.size(), rate, update, (System.nanoTime() - started) / 1e9);
  }

  /** Checks are spread evenly over each epoch, the last at its end. */
  private void checkIfDue(Runnable savePoint) {
    long checked = checks.isEmpty() ? 0 : checks.get(checks.size() - 1).step();
    if (step == checked || step * recipe.checks % stepsInEpoch >= recipe.checks) {
      return;
    }
    List<Logits> logits = learner.classifier().classify(dev.texts(), done -> savePoint.run());
    Check check = Check.of(step, logits, dev.labels());
    checks.add(check);
    curves.checked(check);
    if (recipe.keep == Recipe.Keep.BEST && check.equals(best()) && step < steps) {
      learner.mark();
    }
  }

  private Check best() {
    return Collections.max(checks, Check.BY_MERIT);
  }

  private void requireFinite(double value) {
    if (!Double.isFinite(value)) {
      throw new UsageException(
          "Training diverged at step " + step + ". Lower learning-rate, or set clip.");
    }
  }
}
