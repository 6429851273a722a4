package yall.importer;

import java.util.Locale;

/** What a user's table can hold. Each prints as the name that its column has by default. */
enum Column {
  TEXT,
  LABEL,
  START,
  END,
  SPEAKER,
  SPLIT;

  String option() {
    return "--" + this + "-column";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
