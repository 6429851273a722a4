package yall.step;

/** How a step tells of its work. Nothing said here is part of its output. Not thread-safe. */
public interface Progress {

  /** Hears nothing. */
  Progress SILENT = new Progress() {};

  /** A line for the person watching. */
  default void say(String message) {}

  /**
   * How far one activity has come. Cheap enough to call on every batch or buffer.
   *
   * @param total the value of {@code done} at the end, or 0 if that is unknown
   * @param detail what else to show now, such as {@code loss 0.52, 41 examples/s}
   */
  default void advance(String activity, long done, long total, String detail) {}

  /** A point on a curve, or with {@code step} 0 a single figure. */
  default void metric(String name, long step, double value) {}

  /** Something about how the work was done, such as the processor or the number of threads. */
  default void fact(String name, String value) {}
}
