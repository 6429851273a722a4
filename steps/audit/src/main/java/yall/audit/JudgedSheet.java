package yall.audit;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import yall.corpus.BrokenRecords;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.corpus.Spreadsheet;
import yall.corpus.TextInput;
import yall.step.InputException;
import yall.step.Progress;

/** Reads a {@link Sample} that a person has filled in and a spreadsheet has saved. */
final class JudgedSheet {
  private static final int MAX_CHARS = 16 << 20;
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** The answer is null if the judge could not decide. */
  record Judgement(Example example, @Nullable Plurality answer) {}

  /** Where the header is: its line from 0, its separator and the two columns that are read. */
  private record Header(int line, CSVFormat format, int id, int judgement) {}

  private final Path file;
  private final Map<String, Example> byId = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final List<Judgement> judgements = new ArrayList<>();
  private final BrokenRecords broken;

  private JudgedSheet(Path file, List<Example> examples) {
    this.file = file;
    this.broken = new BrokenRecords(file);
    examples.forEach(example -> byId.putIfAbsent(Spreadsheet.inert(example.id()), example));
  }

  /** The rows that have a judgement. */
  static List<Judgement> read(Path file, Charset charset, List<Example> examples, Progress progress)
      throws IOException {
    String text;
    try (Reader reader = new BoundedReader(TextInput.reader(file, charset), MAX_CHARS + 1)) {
      text = IOUtils.toString(reader);
    }
    if (text.length() > MAX_CHARS) {
      throw new InputException(file + " has over 16 million characters; give a judged sample.");
    }
    return new JudgedSheet(file, examples).read(text.lines().toList(), progress);
  }

  private List<Judgement> read(List<String> lines, Progress progress) throws IOException {
    Header header = header(lines);
    int first = header.line() + 1;
    String body = String.join("\n", lines.subList(first, lines.size()));
    long line = first + 1L;
    long unjudged = 0;
    try (CSVParser parser = CSVParser.parse(body, header.format())) {
      for (CSVRecord row : parser) {
        String id = cell(row, header.id());
        String answer = cell(row, header.judgement());
        if (!answer.isEmpty()) {
          add(id, answer, line);
        } else if (!id.isEmpty()) {
          unjudged++;
        }
        line = first + parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      throw new InputException(
          "%s:%s: a quotation mark is not closed; save the sheet as CSV.".formatted(file, line), e);
    }
    broken.check(judgements.size() + broken.count(), progress);
    if (judgements.isEmpty()) {
      throw new InputException(
          file + " has no judgement; write singular, plural or unclear in that column.");
    }
    if (unjudged > 0) {
      progress.say(file + ": rows without a judgement, left out: " + unjudged);
    }
    return judgements;
  }

  private void add(String id, String answer, long line) {
    Example example = byId.get(Spreadsheet.inert(id));
    String word = answer.toLowerCase(Locale.ROOT);
    Plurality label = null;
    for (Plurality plurality : Plurality.values()) {
      label = plurality.label().startsWith(word) ? plurality : label;
    }
    if (example == null) {
      broken.add(
          line, "no example has the id " + quoted(id) + "; name the files that were sampled.");
    } else if (label == null && !"unclear".startsWith(word)) {
      broken.add(line, quoted(answer) + " is no judgement; write singular, plural or unclear.");
    } else if (!seen.add(example.id())) {
      broken.add(line, quoted(id) + " is judged twice; keep one row.");
    } else {
      judgements.add(new Judgement(example, label));
    }
  }

  /** The first line that names both columns. People put titles above it. */
  private Header header(List<String> lines) {
    for (int line = 0; line < lines.size(); line++) {
      String plain = lines.get(line).toLowerCase(Locale.ROOT).replace("judgment", Sample.JUDGEMENT);
      for (char separator : SEPARATORS) {
        List<String> names =
            List.of(
                StringUtils.stripAll(
                    StringUtils.splitPreserveAllTokens(plain, separator), "\" \t\u00a0"));
        if (names.contains(Sample.ID) && names.contains(Sample.JUDGEMENT)) {
          CSVFormat format =
              CSVFormat.RFC4180
                  .builder()
                  .setDelimiter(separator)
                  .setIgnoreSurroundingSpaces(true)
                  .get();
          return new Header(
              line, format, names.indexOf(Sample.ID), names.indexOf(Sample.JUDGEMENT));
        }
      }
    }
    throw new InputException(
        file + " has no header with the columns id and judgement; save the sample as CSV.");
  }

  private static String cell(CSVRecord row, int column) {
    return column < row.size() ? StringUtils.normalizeSpace(row.get(column)) : "";
  }

  private static String quoted(String cell) {
    return "'" + StringUtils.abbreviate(Printout.printable(cell), 60) + "'";
  }
}
