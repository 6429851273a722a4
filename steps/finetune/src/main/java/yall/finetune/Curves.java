package yall.finetune;

import java.util.Locale;
import yall.model.Learner;
import yall.step.Progress;

/** Tells of a training run: the progress bar, and the curves that runs are compared by. */
final class Curves {
  /** A point is the mean over a stretch of steps, so that long runs stay light and smooth. */
  private static final int POINTS = 200;

  private static final double SMOOTHING = 0.95;

  private final Progress progress;
  private final long steps;
  private final long stretch;
  private Totals point = new Totals();
  private final Totals run = new Totals();
  private double recentLoss = Math.log(2);

  private static final class Totals {
    long examples;
    double seconds;
    double loss;
    double gradientNorm;

    void add(int batch, Learner.Update update, double time) {
      examples += batch;
      seconds += time;
      loss += batch * (double) update.loss();
      gradientNorm += batch * (double) update.gradientNorm();
    }
  }

  Curves(Progress progress, long steps) {
    this.progress = progress;
    this.steps = steps;
    stretch = (steps + POINTS - 1) / POINTS;
  }

  void stepped(long step, int batch, double rate, Learner.Update update, double seconds) {
    point.add(batch, update, seconds);
    run.add(batch, update, seconds);
    recentLoss = SMOOTHING * recentLoss + (1 - SMOOTHING) * update.loss();
    progress.advance(
        "training",
        step,
        steps,
        String.format(
            Locale.ROOT,
            "step %d/%d, loss %.3f, %.0f examples/s",
            step,
            steps,
            recentLoss,
            run.examples / run.seconds));
    if (step % stretch == 0 || step == steps) {
      progress.metric("train_loss", step, point.loss / point.examples);
      progress.metric("grad_norm", step, point.gradientNorm / point.examples);
      progress.metric("learning_rate", step, rate);
      progress.metric("examples_per_second", step, point.examples / point.seconds);
      point = new Totals();
    }
  }

  void checked(Check check) {
    progress.metric("dev_loss", check.step(), check.loss());
    progress.metric("dev_accuracy", check.step(), check.accuracy());
    progress.say(
        String.format(
            Locale.ROOT,
            "step %d/%d: dev accuracy %.1f%%, loss %.3f",
            check.step(),
            steps,
            100 * check.accuracy(),
            check.loss()));
  }

  void finished(Check kept) {
    progress.metric("best_dev_accuracy", 0, kept.accuracy());
    progress.metric("train_seconds", 0, run.seconds);
    progress.say(
        String.format(
            Locale.ROOT,
            "kept step %d; trained at %.1f examples/s",
            kept.step(),
            run.examples / run.seconds));
  }
}
