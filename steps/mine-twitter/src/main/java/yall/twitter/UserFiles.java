package yall.twitter;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.BrokenRecords;
import yall.corpus.Lines;
import yall.step.Progress;

/** Reads files with a user and a location on each line. */
final class UserFiles {
  /** The first separator ends the user. A spreadsheet may have put quotes around either part. */
  private static final Pattern ROW =
      Pattern.compile("(?s)\"?([^\\t,;|\"\\x00]++)\"?[\\t,;|]\"?([^\\r]*?)\"?");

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
          Matcher row = ROW.matcher(line);
          if (row.matches()) {
            locations
                .computeIfAbsent(row.group(1).strip(), user -> new HashSet<>(2))
                .add(row.group(2));
            rows++;
          } else if (!StringUtils.containsOnly(line, " \t,;|\"")) {
            broken.add(
                lines.number(), "this names no user; give user TAB location, then LF or CRLF.");
          }
        }
      }
      broken.check(rows + broken.count(), progress);
    }
    return locations;
  }
}
