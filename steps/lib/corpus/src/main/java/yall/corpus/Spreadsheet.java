package yall.corpus;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes CSV in which no cell starts a formula, whatever a stranger wrote in a post. */
public final class Spreadsheet {
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*+[-=+@－＝＋＠]");

  // Unquoted text would fall apart into new cells where the locale's separator is a semicolon.
  private static final CSVFormat ROWS =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

  private final Appendable out;

  public Spreadsheet(Appendable out, List<String> header) throws IOException {
    this.out = out;
    CSVFormat.RFC4180.printRecord(out, header.toArray());
  }

  /** A null is an empty cell. */
  public void add(List<?> cells) throws IOException {
    ROWS.printRecord(
        out, cells.stream().map(cell -> cell instanceof String s ? inert(s) : cell).toArray());
  }

  /** The text as its cell holds it: behind an apostrophe if it would be taken for a formula. */
  public static String inert(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }
}
