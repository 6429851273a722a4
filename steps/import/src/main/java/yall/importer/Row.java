package yall.importer;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;
import yall.step.InputException;

/** One row of a user's table, and what its cells mean. It begins on {@code line}. */
record Row(Path file, long line, Map<Column, String> cells) {
  private static final Pattern YOU = Pattern.compile("(?i)\\byou\\b");

  /** pandas writes 6.0 in a column that also has empty cells. */
  private static final Pattern OFFSET = Pattern.compile("([0-9]{1,9})([.,]0+)?");

  Plurality label(Schema schema) {
    String cell = cell(Column.LABEL);
    return schema
        .label(cell)
        .orElseThrow(
            () ->
                fault(
                    "the label is %s, not '%s' or '%s'. Correct it, or name your labels with --singular-label and --plural-label."
                        .formatted(
                            quoted(cell),
                            schema.spellings(Plurality.SINGULAR).get(0),
                            schema.spellings(Plurality.PLURAL).get(0))));
  }

  @Nullable String speaker() {
    return has(Column.SPEAKER) ? cell(Column.SPEAKER) : null;
  }

  Part part() {
    if (!cells.containsKey(Column.SPLIT)) {
      return Part.UNSPLIT;
    }
    String cell = cell(Column.SPLIT);
    return Part.spelled(cell)
        .orElseThrow(() -> fault("the split is " + quoted(cell) + "; write train, dev or test."));
  }

  /** The text with its target marked: a bare "you", or the whole of a plural form. */
  Passage target(Plurality label) {
    String text = cells.getOrDefault(Column.TEXT, "");
    List<Mention> mentions =
        PluralForms.mentions(text).stream().filter(mention -> !mention.isPossessive()).toList();
    boolean hasSpan = has(Column.START) || has(Column.END);
    Mention mention = hasSpan ? marked(text, mentions) : only(text, mentions);
    Passage whole = new Passage(text, mention.start(), mention.end());
    // In "miss you all day", or a singular "are you all right", the other words are the sentence's.
    Matcher you = YOU.matcher(text).region(mention.start(), mention.end());
    boolean isBare = (mention.isLookalike() || label == Plurality.SINGULAR) && you.find();
    return isBare ? new Passage(text, you.start(), you.end()) : whole;
  }

  InputException fault(String problem) {
    return new InputException(file + ":" + line + ": " + problem);
  }

  private Mention only(String text, List<Mention> mentions) {
    if (mentions.isEmpty()) {
      throw fault("the text " + quoted(text) + " has no \"you\"; correct or remove the row.");
    }
    if (mentions.size() > 1) {
      throw fault(
          "the text %s has %s \"you\" and no span. Mark one in the columns start and end: %s."
              .formatted(quoted(text), mentions.size(), spans(text, mentions)));
    }
    return mentions.get(0);
  }

  /** The span may cover a form, such as "you guys", or only its "you". */
  private Mention marked(String text, List<Mention> mentions) {
    int start = offset(Column.START, text);
    int end = has(Column.END) ? offset(Column.END, text) : -1;
    for (Mention mention : mentions) {
      Matcher you = YOU.matcher(text).region(mention.start(), mention.end());
      if ((start == mention.start() && (end < 0 || end == mention.end()))
          || (you.find() && start == you.start() && (end < 0 || end == you.end()))) {
        return mention;
      }
    }
    if (mentions.isEmpty()) {
      return only(text, mentions);
    }
    throw fault(
        "the span marks no \"you\". Count code points from 0, as Python does: %s."
            .formatted(spans(text, mentions)));
  }

  /** In chars. One that lies beyond the text marks nothing. */
  private int offset(Column column, String text) {
    Matcher number = OFFSET.matcher(cell(column));
    if (!number.matches()) {
      throw fault(
          "%s is %s, not a position in the text. If it is no span, set %s to none."
              .formatted(column, quoted(cell(column)), column.option()));
    }
    int codePoints = Integer.parseInt(number.group(1));
    return codePoints > text.codePointCount(0, text.length())
        ? Integer.MAX_VALUE
        : text.offsetByCodePoints(0, codePoints);
  }

  /** R writes NA for a missing value, and Python's json writes NaN. */
  private boolean has(Column column) {
    return !Set.of("", "NA", "NaN").contains(cell(column));
  }

  private String cell(Column column) {
    return StringUtils.normalizeSpace(cells.getOrDefault(column, ""));
  }

  private static String spans(String text, List<Mention> mentions) {
    List<String> spans =
        mentions.stream()
            .limit(5)
            .map(m -> text.codePointCount(0, m.start()) + " to " + text.codePointCount(0, m.end()))
            .toList();
    return String.join(", or ", spans);
  }

  private static String quoted(String cell) {
    return "'" + StringUtils.abbreviate(cell, 60).replaceAll("\\p{Cc}", " ") + "'";
  }
}
