package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import yall.step.InputException;

/**
 * A list of the plural forms of "you".
 *
 * <p>Forms overlap: "all of you guys" holds two, and masking either would leave the other. So the
 * list is taken apart into pronouns (you, y'all), the words that stand before one (all of) and
 * those that follow it (guys), and one mention is a pronoun with all such words around it.
 */
public final class PluralForms {
  public static final String YOU = "you";

  private static final int ASCII = 128;
  private static final Pattern PHRASE = Pattern.compile("[a-z]+([ '-][a-z0-9]+)*['+]?");
  private static final Lookalikes LOOKALIKES =
      new Lookalikes(Resources.lines(PluralForms.class, "lookalikes.txt"));

  /** The forms as people spell them. */
  public static final PluralForms DEFAULT = bundled("plural-forms.txt");

  /** The forms that the paper lists or released. */
  public static final PluralForms PAPER = bundled("paper-forms.txt");

  /** Some words of a spelling, and the name of its form. */
  record Phrase(String words, String form) {}

  final List<Phrase> pronouns = new ArrayList<>(List.of(new Phrase(YOU, YOU)));
  final List<Phrase> before = new ArrayList<>();
  final List<Phrase> beforePlural = new ArrayList<>();
  final List<Phrase> after = new ArrayList<>();
  final Lookalikes lookalikes;
  private final List<Phrase> spellings;

  /** By their first two characters, the words that can begin a mention or a link. */
  private final boolean[] openings = new boolean[ASCII * ASCII];

  private final YouSearch search;
  private final YouSearch pluralSearch;

  private PluralForms(List<Phrase> spellings, Lookalikes lookalikes) {
    this.spellings = spellings;
    this.lookalikes = lookalikes;
    spellings.stream()
        .sorted(Comparator.comparing(spelling -> -spelling.words().length()))
        .forEach(this::takeApart);
    Stream.of(pronouns, before, beforePlural)
        .flatMap(List::stream)
        .forEach(phrase -> addOpening(phrase.words()));
    MentionScanner.LINKS.forEach(this::addOpening);
    List<String> plurals = spellings.stream().map(Phrase::words).toList();
    pluralSearch = new YouSearch(plurals);
    search = new YouSearch(Stream.concat(Stream.of(YOU), plurals.stream()).toList());
  }

  /** Reads a user's list, in the format of the bundled ones. */
  public static PluralForms read(Path file) throws IOException {
    List<Phrase> spellings = new ArrayList<>();
    try (Lines lines = new Lines(file, UTF_8)) {
      while (lines.next()) {
        String line = lines.text().strip();
        for (Phrase spelling : Resources.isEntry(line) ? spellings(line) : List.<Phrase>of()) {
          if (spelling.words().length() > 100 || !PHRASE.matcher(spelling.words()).matches()) {
            throw lines.fault("this is no form; write one like \"y'all: yall, ya'll\", in a to z.");
          }
          if (spelling.words().equals(YOU) || spelling.words().equals(YOU + "+")) {
            throw lines.fault("a bare \"you\" is the singular; leave it out.");
          }
          spellings.add(spelling);
        }
      }
    }
    if (spellings.isEmpty()) {
      throw new InputException(file + " lists no form; write one on each line.");
    }
    return new PluralForms(spellings, LOOKALIKES);
  }

  /** The same forms wherever they stand, even in "miss you all day", as the paper takes them. */
  public PluralForms literal() {
    return new PluralForms(spellings, Lookalikes.NONE);
  }

  /** What the default list finds. */
  public static List<Mention> mentions(String text) {
    return DEFAULT.find(text);
  }

  /** Every bare "you" and plural form, in order, except within links, @names and #tags. */
  public List<Mention> find(String text) {
    return new MentionScanner(this, text).scan();
  }

  /** False if {@link #find} has nothing to find in these bytes. Far faster than decoding them. */
  public boolean mayOccur(byte[] utf8, int from, int to) {
    return search.mayMatch(utf8, from, to);
  }

  /** The same for the plural forms alone. */
  public boolean pluralMayOccur(byte[] utf8, int from, int to) {
    return pluralSearch.mayMatch(utf8, from, to);
  }

  /** The characters are in lower case. */
  boolean mayBeginWith(char first, char second) {
    return first < ASCII && openings[first * ASCII + (second < ASCII ? second : 0)];
  }

  private void addOpening(String words) {
    int row = words.charAt(0) * ASCII;
    if (words.length() < 3) {
      // It may be one letter, perhaps with a +.
      Arrays.fill(openings, row, row + ASCII, true);
    } else {
      openings[row + words.charAt(1)] = true;
    }
  }

  private void takeApart(Phrase spelling) {
    String words = spelling.words();
    int lastWord = words.lastIndexOf(' ') + 1;
    String last = words.substring(lastWord);
    Phrase opening = new Phrase(words.substring(0, lastWord), spelling.form());
    if (last.equals(YOU)) {
      before.add(opening);
    } else if (words.matches("you[ -].*")) {
      after.add(new Phrase(words.substring(YOU.length()), spelling.form()));
    } else if (lastWord > 0 && spellings.stream().anyMatch(other -> other.form().equals(last))) {
      beforePlural.add(opening);
    } else {
      // "You" comes last, as the shortest reading of "you'uns".
      pronouns.add(pronouns.size() - 1, spelling);
    }
  }

  private static List<Phrase> spellings(String line) {
    List<String> words =
        Stream.of(line.toLowerCase(Locale.ROOT).replace('’', '\'').split("[:,]", -1))
            .map(spelling -> spelling.strip().replaceAll("\\s+", " "))
            .toList();
    String form = words.get(0).replace("+", "");
    return words.stream().map(spelling -> new Phrase(spelling, form)).toList();
  }

  private static PluralForms bundled(String name) {
    return new PluralForms(
        Resources.lines(PluralForms.class, name).stream()
            .flatMap(line -> spellings(line).stream())
            .toList(),
        LOOKALIKES);
  }
}
