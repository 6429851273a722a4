package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import yall.corpus.ByteSearch;

/** The format of GeoText (Eisenstein et al. 2010). */
final class GeoTextLayout implements LineLayout {
  static final Pattern SIGN =
      Pattern.compile("(?m)^[^\\t\\n]++\\t\\d{4}-\\d\\d-\\d\\dT[^\\t\\n]++\\t[^\\t\\n]*+\\t-?\\d");

  private static final int LATITUDE = 3;
  private static final int TEXT = 5;

  @Override
  public String shape() {
    return "user, time, place, latitude, longitude and text between tabs, then LF or CRLF";
  }

  @Override
  public void parseLine(byte[] bytes, int from, int to, long line, Records records) {
    int[] starts = new int[TEXT + 1];
    starts[0] = from;
    for (int column = 1; column <= TEXT; column++) {
      starts[column] = ByteSearch.find(bytes, starts[column - 1], to, '\t') + 1;
    }
    // Bare CRs in place of line ends would make the whole file pass for one post.
    if (starts[TEXT] > to || (line == 1 && ByteSearch.find(bytes, from, to, '\r') < to)) {
      records.addBroken(line, "this is not a whole post; give " + shape() + ".");
      return;
    }
    String point = new String(bytes, starts[LATITUDE], starts[TEXT] - 1 - starts[LATITUDE], UTF_8);
    records.posts.add(
        new RawPost(bytes, from, starts[1] - 1, starts[TEXT], to, line, point.replace('\t', ',')));
  }
}
