package yall.runner.store;

import com.fasterxml.jackson.databind.JsonNode;
import yall.step.UsageException;

/** The version of the store's layout and of the run record. */
public final class Format {
  public static final int CURRENT = 1;

  private Format() {}

  /** Refuses a document whose {@code format} is newer than this program knows. */
  public static void check(JsonNode document, String what) {
    int format = document.path("format").asInt();
    if (format > CURRENT) {
      throw new UsageException(
          "%s has format %s, and this yall reads up to format %s. Use a newer yall."
              .formatted(what, format, CURRENT));
    }
  }
}
