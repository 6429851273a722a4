package yall.model;

import java.util.Optional;
import picocli.CommandLine.Option;
import yall.step.Progress;
import yall.step.Unkeyed;
import yall.step.UsageException;

/** The options that say where and how a model computes. Every model step mixes them in. */
public final class Compute {
  private static final int MAX_THREADS = 1024;

  @Option(
      names = "--device",
      defaultValue = "auto",
      description = "One of ${COMPLETION-CANDIDATES}. auto takes a GPU if there is one.")
  private Device device;

  @Option(
      names = "--precision",
      defaultValue = "auto",
      description = "One of ${COMPLETION-CANDIDATES}. auto takes bf16 if the device has it.")
  private Precision precision;

  @Unkeyed
  @Option(
      names = "--threads",
      defaultValue = "0",
      paramLabel = "N",
      description = "CPU threads (default: 0, which is all cores).")
  private int threads;

  /** For picocli, which sets the fields. */
  public Compute() {}

  public static Compute of(Device device, Precision precision) {
    Compute compute = new Compute();
    compute.device = device;
    compute.precision = precision;
    compute.settle();
    return compute;
  }

  /** Replaces {@code auto} with what this machine has, and refuses what it lacks. */
  public void settle() {
    if (threads < 0 || threads > MAX_THREADS) {
      throw new UsageException(
          "threads must be from 0 to " + MAX_THREADS + ", not " + threads + ".");
    }
    if (device != Device.CPU) {
      Optional<String> whyNot = Hardware.whyNoGpu();
      if (device == Device.CUDA && whyNot.isPresent()) {
        throw new UsageException(
            "device is cuda, but no GPU found: " + whyNot.get() + ". Set device to cpu or auto.");
      }
      device = whyNot.isPresent() ? Device.CPU : Device.CUDA;
    }
    if (precision == Precision.AUTO) {
      precision = Hardware.hasBf16(device) ? Precision.BF16 : Precision.FP32;
    } else if (precision == Precision.BF16 && device == Device.CUDA && !Hardware.hasBf16(device)) {
      throw new UsageException(
          Hardware.name(device) + " has no bf16. Set precision to fp32 or auto.");
    }
  }

  /** Says what was chosen, and records what a rerun must match to give the same bytes. */
  public void announce(Progress progress) {
    progress.say(
        "on %s (%s) in %s, %d threads"
            .formatted(device, Hardware.name(device), precision, threads()));
    progress.fact("device", device.toString());
    progress.fact("hardware", Hardware.name(device));
    progress.fact("precision", precision.toString());
    progress.fact("threads", Integer.toString(threads()));
    progress.fact("libtorch", Torch.version());
  }

  /** The settled device and precision. */
  @Override
  public String toString() {
    return device + " " + precision;
  }

  Device device() {
    return device;
  }

  Precision precision() {
    return precision;
  }

  int threads() {
    return threads == 0 ? Runtime.getRuntime().availableProcessors() : threads;
  }
}
