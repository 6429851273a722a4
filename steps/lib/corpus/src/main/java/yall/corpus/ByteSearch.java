package yall.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;

/** Finds a byte eight at a time. Each search returns {@code to} if there is no match. */
public final class ByteSearch {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  static final long HIGH_BITS = 0x8080808080808080L;

  /** The bit that tells an ASCII letter's lower case from its upper case. */
  static final int CASE_BIT = 0x20;

  private ByteSearch() {}

  public static int find(byte[] bytes, int from, int to, char ascii) {
    return find(bytes, from, to, ascii, 0);
  }

  /** How often a byte occurs before {@code to}. */
  public static int count(byte[] bytes, int to, char ascii) {
    int count = 0;
    int at = 0;
    while (to - at >= Long.BYTES) {
      // Each of the eight bytes counts for itself, up to 255.
      long counts = 0;
      for (int last = Math.min(at + 255 * Long.BYTES, to - Long.BYTES + 1);
          at < last;
          at += Long.BYTES) {
        long difference = eight(bytes, at) ^ (ascii * EACH_BYTE);
        // Without a carry between bytes, exactly those that are zero keep their high bit clear.
        counts += (~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS) >>> 7;
      }
      for (; counts != 0; counts >>>= Byte.SIZE) {
        count += (int) (counts & 0xff);
      }
    }
    for (; at < to; at++) {
      count += bytes[at] == ascii ? 1 : 0;
    }
    return count;
  }

  /** Whether the bytes are valid UTF-8. Only those that are not all ASCII are decoded. */
  public static boolean isUtf8(byte[] bytes, int from, int to) {
    long bits = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      bits |= eight(bytes, at);
    }
    for (; at < to; at++) {
      bits |= bytes[at];
    }
    return (bits & HIGH_BITS) == 0
        || !UTF_8
            .newDecoder()
            .decode(ByteBuffer.wrap(bytes, from, to - from), CharBuffer.allocate(to - from), true)
            .isError();
  }

  static int findInEitherCase(byte[] bytes, int from, int to, char lowerCase) {
    return find(bytes, from, to, lowerCase, CASE_BIT);
  }

  /** Finds two letters side by side, which is far rarer than one. */
  static int findInEitherCase(byte[] bytes, int from, int to, char first, char second) {
    int at = from;
    for (int last = to - Long.BYTES; at < last; at += Long.BYTES) {
      long zeros =
          firstZero(
              difference(bytes, at, first, CASE_BIT) | difference(bytes, at + 1, second, CASE_BIT));
      if (zeros != 0) {
        return at + (Long.numberOfTrailingZeros(zeros) >> 3);
      }
    }
    for (; at + 1 < to; at++) {
      if ((bytes[at] | CASE_BIT) == first && (bytes[at + 1] | CASE_BIT) == second) {
        return at;
      }
    }
    return to;
  }

  static long eight(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  private static int find(byte[] bytes, int from, int to, int wanted, int ignored) {
    int at = from;
    // Reading a little past the range is faster than taking its last bytes one by one.
    for (int last = Math.min(to, bytes.length - Long.BYTES + 1); at < last; at += Long.BYTES) {
      long zeros = firstZero(difference(bytes, at, wanted, ignored));
      if (zeros != 0) {
        return Math.min(at + (Long.numberOfTrailingZeros(zeros) >> 3), to);
      }
    }
    while (at < to && (bytes[at] | ignored) != wanted) {
      at++;
    }
    return Math.min(at, to);
  }

  /** Eight bytes, of which those that match are zero. */
  private static long difference(byte[] bytes, int at, int wanted, int ignored) {
    return (eight(bytes, at) | (ignored * EACH_BYTE)) ^ (wanted * EACH_BYTE);
  }

  /** The lowest bit that is set in the result marks the first byte that is zero. */
  private static long firstZero(long eight) {
    return (eight - EACH_BYTE) & ~eight & HIGH_BITS;
  }
}
