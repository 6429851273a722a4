package yall.corpus;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** Eight ASCII characters that are compared at once. A 0 among them stands for any digit. */
public final class ByteShape {
  private final long characters;

  /** Added to each byte of a difference, it sets the high bit unless the difference is allowed. */
  private final long headroom;

  public ByteShape(String eight) {
    byte[] bytes = eight.getBytes(US_ASCII);
    characters = ByteSearch.eight(bytes, 0);
    for (int i = 0; i < Long.BYTES; i++) {
      bytes[i] = (byte) (Byte.MAX_VALUE - (bytes[i] == '0' ? 9 : 0));
    }
    headroom = ByteSearch.eight(bytes, 0);
  }

  public boolean standsAt(byte[] bytes, int at) {
    long difference = ByteSearch.eight(bytes, at) ^ characters;
    return (((difference + headroom) | difference) & ByteSearch.HIGH_BITS) == 0;
  }
}
