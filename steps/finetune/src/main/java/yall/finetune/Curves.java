package yall.finetune;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import yall.model.Learner;
import yall.step.Progress;

/** Tells of a training run: the progress bar, and the curves that runs are compared by. */
final class Curves {
  /** A point is the mean over a stretch of steps, so that long runs stay light and smooth. */
  private static final int POINTS = 200;

  private final Progress progress;
  private final long steps;
  private final List<Point> points = new ArrayList<>();
  private Totals stretch = Totals.NONE;
  private Totals run = Totals.NONE;
  private double recentLoss = Math.log(2);

  record Point(String name, long step, double value) {}

  /** Sums over examples. */
  record Totals(long examples, double seconds, double loss, double gradientNorm) {
    static final Totals NONE = new Totals(0, 0, 0, 0);

    Totals plus(int batch, Learner.Update update, double time) {
      return new Totals(
          examples + batch,
          seconds + time,
          loss + batch * (double) update.loss(),
          gradientNorm + batch * (double) update.gradientNorm());
    }
  }

  /** What a resumed run needs in order to report whole curves. */
  record State(List<Point> points, Totals stretch, Totals run, double recentLoss) {}

  Curves(Progress progress, long steps) {
    this.progress = progress;
    this.steps = steps;
  }

  State state() {
    return new State(points, stretch, run, recentLoss);
  }

  void restore(State state) {
    state.points().forEach(point -> plot(point.name(), point.step(), point.value()));
    stretch = state.stretch();
    run = state.run();
    recentLoss = state.recentLoss();
  }

  void prepared(String dataset, long tokensDone, long tokens) {
    progress.advance("frozen layers on " + dataset, tokensDone, tokens, "");
  }

  /** Counts work that was done ahead of the steps as part of their time. */
  void spent(double seconds) {
    run = new Totals(run.examples(), run.seconds() + seconds, run.loss(), run.gradientNorm());
  }

  void stepped(long step, int batch, double rate, Learner.Update update, double seconds) {
    stretch = stretch.plus(batch, update, seconds);
    run = run.plus(batch, update, seconds);
    recentLoss += (update.loss() - recentLoss) / Math.min(step, 20);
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
            speed(run)));
    if (step % ((steps + POINTS - 1) / POINTS) == 0 || step == steps) {
      plot("train_loss", step, stretch.loss() / stretch.examples());
      plot("grad_norm", step, stretch.gradientNorm() / stretch.examples());
      plot("learning_rate", step, rate);
      plot("examples_per_second", step, speed(stretch));
      stretch = Totals.NONE;
    }
  }

  void checked(Check check) {
    plot("dev_loss", check.step(), check.loss());
    plot("dev_accuracy", check.step(), check.accuracy());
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
    plot("best_dev_accuracy", 0, kept.accuracy());
    plot("train_seconds", 0, run.seconds());
    progress.say(
        String.format(
            Locale.ROOT, "kept step %d; trained at %.1f examples/s", kept.step(), speed(run)));
  }

  private void plot(String name, long step, double value) {
    points.add(new Point(name, step, value));
    progress.metric(name, step, value);
  }

  private static double speed(Totals totals) {
    return totals.examples() / totals.seconds();
  }
}
