package yall.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Which split a row is in. A split is checked for overlap with those declared before it. */
enum Part {
  /** A corpus that is not split. */
  ALL,
  TRAIN,
  DEV,
  TEST;

  /** The last split that the file's name has as a word, or else its folder's whole name. */
  static Part of(Path file) {
    List<String> words = List.of(lowerCase(file.getFileName()).split("[^a-z]+", -1));
    Path folder = file.getParent();
    Part found = ALL;
    int last = -1;
    for (Part part : List.of(TRAIN, DEV, TEST)) {
      int at = words.lastIndexOf(part.key());
      boolean inFolder = folder != null && lowerCase(folder.getFileName()).equals(part.key());
      if (at > last || (last < 0 && inFolder)) {
        found = part;
        last = at;
      }
    }
    return found;
  }

  String key() {
    return lowerCase(name());
  }

  private static String lowerCase(Object name) {
    return String.valueOf(name).toLowerCase(Locale.ROOT);
  }
}
