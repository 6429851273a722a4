package yall.europarl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.io.IOUtils;
import yall.corpus.Plurality;
import yall.corpus.TextInput;
import yall.corpus.Words;
import yall.step.InputException;

/** Reads a pivot's rule table, whose format docs/parallel-text.md gives. */
final class PivotTable {
  static final List<String> BUNDLED = List.of("es", "it", "pt", "de");

  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final List<String> names = new ArrayList<>();
  private final Set<String> commonWords = new HashSet<>();
  private final List<Cue> cues = new ArrayList<>();

  private PivotTable() {}

  static Pivot bundled(String code) throws IOException {
    String name = "/yall/europarl/" + code + ".txt";
    return parse(name, IOUtils.resourceToString(name, UTF_8));
  }

  static Pivot read(Path file) throws IOException {
    try (BufferedReader reader = TextInput.reader(file, UTF_8)) {
      return parse(file.toString(), IOUtils.toString(reader));
    }
  }

  private static Pivot parse(String file, String text) {
    PivotTable table = new PivotTable();
    List<String> lines =
        Normalizer.normalize(text, Normalizer.Form.NFC).lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
          table.add(lines.get(i));
        }
      } catch (PatternSyntaxException e) {
        throw new InputException(
            file + ":" + (i + 1) + ": correct the pattern: " + e.getDescription() + ".", e);
      } catch (IllegalArgumentException e) {
        throw new InputException(file + ":" + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (table.names.isEmpty() || table.commonWords.isEmpty() || table.cues.isEmpty()) {
      throw new InputException(file + " needs a 'names' line, a 'common' line and a cue.");
    }
    return new Pivot(new Language(table.names, table.commonWords), table.cues);
  }

  private void add(String line) {
    List<String> words = List.of(SPACES.split(line.toLowerCase(Locale.ROOT)));
    List<String> rest = words.subList(1, words.size());
    switch (words.get(0)) {
      case "names" -> names.addAll(rest);
      case "common" -> commonWords.addAll(rest);
      case "also" -> lastCue().spellings().addAll(spellings(rest));
      case "if", "unless" -> lastCue().conditions().add(condition(SPACES.split(line, 3)));
      default -> cues.add(cue(words));
    }
  }

  private static Cue cue(List<String> words) {
    if (words.size() < 4 || !words.get(2).endsWith(":")) {
      throw new IllegalArgumentException("write a cue as 'KIND NUMBER NAME: WORD...'.");
    }
    String name = words.get(2);
    return new Cue(
        choose(Evidence.values(), words.get(0)),
        words.get(1).equals("either") ? null : choose(Plurality.values(), words.get(1)),
        name.substring(0, name.length() - 1),
        new ArrayList<>(spellings(words.subList(3, words.size()))),
        new ArrayList<>());
  }

  private static List<String> spellings(List<String> words) {
    for (String word : words) {
      int start = word.startsWith("-") ? 1 : 0;
      if (word.length() - start < Pivot.KEY_LETTERS || Words.end(word, start) < word.length()) {
        throw new IllegalArgumentException(
            "'" + word + "' must be one word or ending, of two letters or more, in UTF-8.");
      }
    }
    return words;
  }

  private static Cue.Condition condition(String[] fields) {
    if (fields.length < 3) {
      throw new IllegalArgumentException("write a condition as 'if|unless WHERE PATTERN'.");
    }
    return new Cue.Condition(
        fields[0].equalsIgnoreCase("if"),
        choose(Cue.Scope.values(), fields[1]),
        Pattern.compile(fields[2], Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS));
  }

  private Cue lastCue() {
    if (cues.isEmpty()) {
      throw new IllegalArgumentException("put this line after the cue that it belongs to.");
    }
    return cues.get(cues.size() - 1);
  }

  private static <E extends Enum<E>> E choose(E[] choices, String word) {
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(word)) {
        return choice;
      }
    }
    throw new IllegalArgumentException(
        "'" + word + "' is none of " + Arrays.toString(choices).toLowerCase(Locale.ROOT) + ".");
  }
}
