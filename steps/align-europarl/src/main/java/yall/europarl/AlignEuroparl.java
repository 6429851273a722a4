package yall.europarl;

import static yall.corpus.PluralForms.YOU;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Lines;
import yall.corpus.Passage;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.corpus.Words;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;

/** The paper's rule: one "you" that is translated by one pronoun has that pronoun's number. */
@Command(
    name = "align-europarl",
    description = "Label an English \"you\" by the pronoun in its translation.",
    footer = "%nExample: yall align-europarl --english text.en --foreign text.es --out aligned")
public final class AlignEuroparl implements Step {
  @Option(
      names = "--english",
      required = true,
      paramLabel = "FILE",
      description = "English, one sentence on each line.")
  private Path english;

  @Option(
      names = "--foreign",
      required = true,
      paramLabel = "FILE",
      description = "Its translation, line by line.")
  private Path foreign;

  @Option(
      names = "--language",
      defaultValue = "es",
      paramLabel = "CODE",
      description =
          "The translation's language: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Pivot language;

  @Option(
      names = "--domain",
      defaultValue = "europarl",
      paramLabel = "NAME",
      description = "The examples' domain (default: ${DEFAULT-VALUE}).")
  private String domain;

  public static void main(String[] args) {
    StepCommand.main(new AlignEuroparl(), args);
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    Tally<Drop> tally = new Tally<>(Drop.class);
    try (Lines sentence = new Lines(english);
        Lines translation = new Lines(foreign);
        TableWriter<Example> table = ExampleTable.writer(out.resolve(ExampleTable.FILE))) {
      long size = Files.size(english);
      while (sentence.next() && translation.next()) {
        if (sentence.number() == 1) {
          // In an archive or in UTF-16 no "you" would be found, and nothing else be decoded.
          sentence.text();
          translation.text();
        }
        judge(sentence, translation, table, tally);
        if (sentence.number() % 4096 == 0) {
          progress.advance("aligning", sentence.position(), size, "");
        }
      }
      long pairs = Math.min(sentence.number(), translation.number());
      requireEqualLengths(length(sentence, pairs), length(translation, pairs));
    }
    progress.say(tally.write(out).summary("pairs"));
  }

  private void judge(
      Lines sentence, Lines translation, TableWriter<Example> table, Tally<Drop> tally)
      throws IOException {
    if (sentence.isBlank() || translation.isBlank()) {
      tally.drop(Drop.BLANK);
      return;
    }
    List<Passage> yous = sentence.mayHoldYou() ? eachYou(sentence.text()) : List.of();
    if (yous.size() != 1) {
      tally.drop(yous.isEmpty() ? Drop.NO_YOU : Drop.SEVERAL_YOU);
      return;
    }
    List<Pivot.Pronoun> pronouns = language.pronouns(translation.text());
    if (pronouns.size() != 1) {
      tally.drop(pronouns.isEmpty() ? Drop.NO_PRONOUN : Drop.SEVERAL_PRONOUNS);
      return;
    }

    Pivot.Pronoun pronoun = pronouns.get(0);
    String source = english.getFileName() + ":" + sentence.number();
    String id = domain + ":" + source;
    Example example =
        yous.get(0).toExample(id, domain, pronoun.plurality(), pronoun.form(), null, null, source);
    table.add(example);
    tally.keep(example);
  }

  private static List<Passage> eachYou(String text) {
    List<Passage> found = new ArrayList<>();
    for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
      end = Words.end(text, start);
      if (end - start == YOU.length() && text.regionMatches(true, start, YOU, 0, YOU.length())) {
        found.add(new Passage(text, start, end));
      }
    }
    return found;
  }

  /** Reads to the end. Blank lines that an editor left after the last pair do not count. */
  private static long length(Lines lines, long pairs) throws IOException {
    long length = pairs;
    do {
      length = lines.isBlank() ? length : lines.number();
    } while (lines.next());
    return length;
  }

  private void requireEqualLengths(long englishLines, long foreignLines) {
    if (englishLines != foreignLines) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s has %,d lines but %s has %,d; the two must be aligned line by line.",
              foreign,
              foreignLines,
              english,
              englishLines));
    }
  }
}
