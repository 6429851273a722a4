package yall.cli.experiment;

import java.util.Locale;

/** One of a domain's three tables. */
public enum Part {
  TRAIN,
  DEV,
  TEST;

  /** Its key in an experiment, and its file's name without the extension. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
