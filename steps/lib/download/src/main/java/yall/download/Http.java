package yall.download;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.failsafe.function.CheckedSupplier;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import yall.step.Progress;

/** Requests that give up on a silent server, and work that is retried while the network fails. */
final class Http {
  static final int ATTEMPTS = 5;

  private final OkHttpClient client;
  private final Duration firstPause;

  /** An answer that asking again will not change, such as 404. */
  static final class Refusal extends RuntimeException {
    final int status;

    Refusal(int status) {
      super("HTTP " + status);
      this.status = status;
    }
  }

  Http() {
    this(Duration.ofSeconds(60), Duration.ofSeconds(1));
  }

  Http(Duration stall, Duration firstPause) {
    // OkHttp drops the Authorization header on a redirect to another scheme, host or port.
    this.client =
        new OkHttpClient.Builder().readTimeout(stall).protocols(List.of(Protocol.HTTP_1_1)).build();
    this.firstPause = firstPause;
  }

  /** An address as messages give it: a query can hold a signature, so it is left out. */
  static HttpUrl shown(HttpUrl url) {
    return url.newBuilder().username("").password("").query(null).build();
  }

  /** Returns a successful response, after any redirects. */
  Response send(Request request) throws IOException {
    // Ranges, sizes and ETags must describe the file itself, not a compressed copy.
    Request plain = request.newBuilder().header("Accept-Encoding", "identity").build();
    Response response = client.newCall(plain).execute();
    if (response.isSuccessful()) {
      return response;
    }
    response.close();
    int status = response.code();
    if (status >= 500 || status == 408 || status == 429) {
      throw new IOException("HTTP " + status);
    }
    throw new Refusal(status);
  }

  /** Repeats {@code work} after an {@link IOException}, doubling the pause each time. */
  <T> T retrying(CheckedSupplier<T> work, Progress progress) throws IOException {
    RetryPolicy<T> policy =
        RetryPolicy.<T>builder()
            .handle(IOException.class)
            .withMaxAttempts(ATTEMPTS)
            .withBackoff(firstPause, firstPause.multipliedBy(1 << ATTEMPTS))
            .onRetryScheduled(
                retry -> progress.say(retry.getLastException().getMessage() + "; trying again"))
            .build();
    try {
      return Failsafe.with(policy).get(work);
    } catch (FailsafeException e) {
      throw e.getCause() instanceof IOException last ? last : new IOException(e.getCause());
    }
  }
}
