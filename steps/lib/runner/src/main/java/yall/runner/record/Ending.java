package yall.runner.record;

/** How and when (in milliseconds since 1970) a run ended. A run in progress has none. */
public record Ending(Outcome outcome, long time) {

  /** Whether every task finished, one failed, or someone stopped the run. */
  public enum Outcome {
    FINISHED,
    FAILED,
    STOPPED
  }
}
