package yall.model;

import java.util.Locale;

/** Where the model runs. */
public enum Device {
  AUTO,
  CPU,
  CUDA;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
