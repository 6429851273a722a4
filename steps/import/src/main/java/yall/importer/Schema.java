package yall.importer;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import yall.corpus.Plurality;
import yall.step.UsageException;

/** The options that say what a user's table calls its columns and its labels. */
final class Schema {
  private static final String NONE = "none";

  @Option(names = "--text-column", paramLabel = "NAME", description = "Default: text.")
  private @Nullable String text;

  @Option(names = "--label-column", paramLabel = "NAME", description = "Default: label.")
  private @Nullable String label;

  @Option(
      names = "--start-column",
      paramLabel = "NAME",
      description = "Where the \"you\" begins, in code points from 0 (default: start, if there).")
  private @Nullable String start;

  @Option(
      names = "--end-column",
      paramLabel = "NAME",
      description = "Where it ends, exclusive (default: end, if there).")
  private @Nullable String end;

  @Option(
      names = "--speaker-column",
      paramLabel = "NAME",
      description = "Who said it (default: speaker, if there).")
  private @Nullable String speaker;

  @Option(
      names = "--split-column",
      paramLabel = "NAME",
      description =
          "Says train, dev or test (default: split, if there). This and the other optional columns"
              + " can be named none, to ignore them.")
  private @Nullable String split;

  @Option(
      names = "--singular-label",
      paramLabel = "VALUE",
      description = "Default: singular, sing, sg or s.")
  private @Nullable String singular;

  @Option(
      names = "--plural-label",
      paramLabel = "VALUE",
      description = "Default: plural, plur, pl or p.")
  private @Nullable String plural;

  void check() {
    if (spellings(Plurality.SINGULAR).stream().anyMatch(spellings(Plurality.PLURAL)::contains)) {
      throw new UsageException("singular-label and plural-label must differ.");
    }
    for (Column column : List.of(Column.TEXT, Column.LABEL)) {
      if (isIgnored(column)) {
        throw new UsageException(column.option() + " cannot be none: every example needs one.");
      }
    }
  }

  String name(Column column) {
    return Objects.requireNonNullElse(given(column), column.toString());
  }

  boolean matches(Column column, String heading) {
    return !isIgnored(column) && heading.strip().equalsIgnoreCase(name(column).strip());
  }

  /** The text, the label, and every column that an option names. */
  List<Column> required() {
    return Stream.of(Column.values())
        .filter(c -> c == Column.TEXT || c == Column.LABEL || (given(c) != null && !isIgnored(c)))
        .toList();
  }

  boolean namesTheText() {
    return text != null;
  }

  Optional<Plurality> label(String cell) {
    return Stream.of(Plurality.values())
        .filter(plurality -> spellings(plurality).contains(cell.toLowerCase(Locale.ROOT)))
        .findFirst();
  }

  /** In lower case, the usual one first. Whether 1 means one person or "yes" is not guessed. */
  List<String> spellings(Plurality plurality) {
    String given = plurality == Plurality.SINGULAR ? singular : plural;
    if (given != null) {
      return List.of(given.strip().toLowerCase(Locale.ROOT));
    }
    return plurality == Plurality.SINGULAR
        ? List.of("singular", "sing", "sg", "s")
        : List.of("plural", "plur", "pl", "p");
  }

  private boolean isIgnored(Column column) {
    return NONE.equals(given(column));
  }

  private @Nullable String given(Column column) {
    return switch (column) {
      case TEXT -> text;
      case LABEL -> label;
      case START -> start;
      case END -> end;
      case SPEAKER -> speaker;
      case SPLIT -> split;
    };
  }
}
