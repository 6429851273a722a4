package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import yall.corpus.Lines;
import yall.step.InputException;

/** Reads which US state each user lives in, where a location names it after a comma. */
final class HomeStates {
  private HomeStates() {}

  /** Postal codes by user. A user whose rows name different states has none. */
  static Map<String, String> read(List<Path> files) throws IOException {
    Map<String, String> codes = codesByName();
    Map<String, String> states = new HashMap<>();
    Set<String> conflicting = new HashSet<>();
    for (Path file : files) {
      boolean anyUser = false;
      try (Lines lines = new Lines(file)) {
        while (lines.next()) {
          // A few of Cheng's rows have coordinates behind bytes that are not UTF-8.
          String[] fields = lines.lenientText().split("\t", 2);
          if (fields.length < 2 || fields[0].indexOf('\0') >= 0) {
            continue;
          }
          anyUser = true;
          String user = fields[0].strip();
          int comma = fields[1].lastIndexOf(',');
          String state = comma < 0 ? null : codes.get(key(fields[1].substring(comma + 1)));
          if (state != null && !states.computeIfAbsent(user, unused -> state).equals(state)) {
            conflicting.add(user);
          }
        }
      }
      if (!anyUser) {
        throw new InputException(
            file + " names no user; give UTF-8 text of the form user TAB location.");
      }
    }
    states.keySet().removeAll(conflicting);
    return states;
  }

  private static Map<String, String> codesByName() throws IOException {
    Map<String, String> codes = new HashMap<>();
    String table = IOUtils.resourceToString("/yall/twitter/states.tsv", UTF_8);
    for (String row : table.lines().toList()) {
      String[] names = row.split("\t", -1);
      for (String name : names) {
        codes.put(key(name), names[0]);
      }
    }
    return codes;
  }

  private static String key(String name) {
    return name.replace(".", "").strip().toLowerCase(Locale.ROOT);
  }
}
