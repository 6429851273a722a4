package yall.importer;

import java.util.Locale;
import java.util.Optional;

/** What a split column can say, or that there is none. */
enum Part {
  TRAIN,
  DEV,
  TEST,
  UNSPLIT;

  static Optional<Part> spelled(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "train", "training" -> Optional.of(TRAIN);
      case "dev", "development", "val", "valid", "validation" -> Optional.of(DEV);
      case "test", "testing" -> Optional.of(TEST);
      default -> Optional.empty();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
