package yall.download;

import java.util.Locale;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import yall.step.UsageException;

/** The address of a file, and the SHA-256 that it must have if that is known. */
public final class Source {
  final HttpUrl url;
  final @Nullable String sha256;

  /** Refuses a malformed address or digest with a {@link UsageException}. */
  public Source(String url, @Nullable String sha256) {
    HttpUrl parsed = HttpUrl.parse(url);
    if (parsed == null) {
      throw new UsageException("--url must be an address that starts with http:// or https://.");
    }
    if (!(parsed.username() + parsed.password()).isEmpty()) {
      throw new UsageException(
          "--url holds a login, which would be kept in the run's record. Download "
              + Http.shown(parsed)
              + " by hand into the data folder instead.");
    }
    if (sha256 != null && !sha256.matches("\\p{XDigit}{64}")) {
      throw new UsageException("--sha256 must be 64 hexadecimal digits, not '" + sha256 + "'.");
    }
    this.url = parsed;
    this.sha256 = sha256 == null ? null : sha256.toLowerCase(Locale.ROOT);
  }

  /** The last part of the address, made safe as the name of a file. */
  public String fileName() {
    String name = url.pathSegments().get(url.pathSize() - 1).replaceAll("[^\\w.-]", "_");
    return name.isEmpty() ? "download" : name;
  }

  @Override
  public String toString() {
    return Http.shown(url).toString();
  }
}
