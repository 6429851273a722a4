package yall.europarl;

import java.io.IOException;
import yall.corpus.Lines;

/** English text with its translation, in one of the formats that are read. */
sealed interface Bitext permits LinePairs, Table, Tmx {
  /** Its files, for messages. */
  String describe();

  /** Reports every record, in order. */
  void read(Reading reading) throws IOException;

  /** Refuses, by its first line, a file in which no "you" would be found and nothing be wrong. */
  static void requireLines(Lines first) {
    String text = first.lenientText();
    if (text.indexOf('\0') >= 0) {
      throw first.fault("this is not plain text; unpack it, or name its encoding with --encoding.");
    }
    if (text.indexOf('\r') != text.lastIndexOf('\r')) {
      throw first.fault("the lines end in CR; save the file with LF or CRLF.");
    }
  }
}
