package yall.twitter;

import yall.corpus.ByteSearch;

/** A format with one record on each line that is not blank. */
interface LineLayout extends Layout {

  void parseLine(byte[] bytes, int from, int to, long line, Records records);

  @Override
  default boolean endsRecord(byte[] bytes, int at) {
    return true;
  }

  @Override
  default Records parse(byte[] bytes, int length, long firstLine) {
    Records records = new Records();
    long line = firstLine;
    for (int from = 0, to; from < length; from = to + 1, line++) {
      to = ByteSearch.find(bytes, from, length, '\n');
      if (Layout.trimmedEnd(bytes, from, to) > from) {
        parseLine(bytes, from, bytes[to - 1] == '\r' ? to - 1 : to, line, records);
      }
    }
    return records;
  }
}
