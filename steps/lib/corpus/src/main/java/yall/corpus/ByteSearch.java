package yall.corpus;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds a byte eight at a time. Each search returns {@code to} if there is no match. */
public final class ByteSearch {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  /** The bit that tells an ASCII letter's lower case from its upper case. */
  static final int CASE_BIT = 0x20;

  private ByteSearch() {}

  public static int find(byte[] bytes, int from, int to, char ascii) {
    return find(bytes, from, to, ascii, 0);
  }

  static int findInEitherCase(byte[] bytes, int from, int to, char lowerCase) {
    return find(bytes, from, to, lowerCase, CASE_BIT);
  }

  private static int find(byte[] bytes, int from, int to, int wanted, int ignored) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long difference =
          ((long) LONGS.get(bytes, at) | (ignored * EACH_BYTE)) ^ (wanted * EACH_BYTE);
      // The lowest bit that is set marks the first byte of the difference that is zero.
      long zeros = (difference - EACH_BYTE) & ~difference & HIGH_BITS;
      if (zeros != 0) {
        return at + Long.numberOfTrailingZeros(zeros) / Byte.SIZE;
      }
    }
    while (at < to && (bytes[at] | ignored) != wanted) {
      at++;
    }
    return at;
  }
}
