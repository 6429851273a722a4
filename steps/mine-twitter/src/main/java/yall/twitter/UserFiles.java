package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.BrokenRecords;
import yall.corpus.Lines;
import yall.step.Progress;

/** Reads files with a user and a location on each line. */
final class UserFiles {
  private static final String SEPARATORS = "\t,;|";

  private UserFiles() {}

  /** Each user's locations. Cheng's files have several rows for some. */
  static Map<String, Set<String>> read(List<Path> files, Charset charset, Progress progress)
      throws IOException {
    Map<String, Set<String>> locations = new HashMap<>();
    for (Path file : files) {
      BrokenRecords broken = new BrokenRecords(file);
      long rows = 0;
      try (Lines lines = new Lines(file, charset)) {
        while (lines.next()) {
          // A few of Cheng's rows have coordinates behind bytes that are not UTF-8.
          String line = lines.lenientText();
          if (add(line, locations)) {
            rows++;
          } else if (!StringUtils.containsOnly(line, " \"" + SEPARATORS)) {
            broken.add(
                lines.number(), "this names no user; give user TAB location, then LF or CRLF.");
          }
        }
      }
      broken.check(rows + broken.count(), progress);
    }
    return locations;
  }

  /**
   * Returns whether the line names a user. The first separator ends the user, and a spreadsheet may
   * have put quotes around either part.
   */
  private static boolean add(String line, Map<String, Set<String>> locations) {
    int separator = StringUtils.indexOfAny(line, SEPARATORS);
    String user = separator < 0 ? "" : unquoted(line.substring(0, separator));
    String location = unquoted(line.substring(separator + 1));
    if (user.isEmpty()
        || user.indexOf('"') >= 0
        || user.indexOf('\0') >= 0
        || location.indexOf('\r') >= 0) {
      return false;
    }
    locations.merge(user.strip(), Set.of(location), UserFiles::union);
    return true;
  }

  /** Nearly every user has one location, which takes far less memory in an immutable set. */
  private static Set<String> union(Set<String> known, Set<String> more) {
    Set<String> all = known.size() == 1 ? new HashSet<>(known) : known;
    all.addAll(more);
    return all;
  }

  private static String unquoted(String cell) {
    int start = cell.startsWith("\"") ? 1 : 0;
    return cell.substring(start, Math.max(start, cell.length() - (cell.endsWith("\"") ? 1 : 0)));
  }
}
