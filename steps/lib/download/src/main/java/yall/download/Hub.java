package yall.download;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import yall.step.Progress;
import yall.step.Sha256;
import yall.step.UsageException;

/** Pretrained checkpoints from the Hugging Face hub, configured as huggingface_hub is. */
public final class Hub {
  private static final String CONFIG = "config.json";
  private static final String TOKENIZER = "tokenizer.json";
  private static final String WEIGHTS = "model.safetensors";
  private static final List<String> REQUIRED = List.of(CONFIG, TOKENIZER, WEIGHTS);

  /**
   * The files of a checkpoint that yall takes. The weights come last, so that a repository of the
   * wrong kind is refused before anything large is downloaded.
   */
  public static final List<String> FILES =
      List.of(
          CONFIG,
          TOKENIZER,
          "tokenizer_config.json",
          "special_tokens_map.json",
          "vocab.txt",
          "vocab.json",
          "merges.txt",
          WEIGHTS);

  private final Http http;
  private final HttpUrl endpoint;
  private final HubCache cache;
  private final @Nullable String token;
  private final boolean offline;

  /** What the hub says of a file: its commit, and the digest that names its content. */
  private record Metadata(String commit, String etag) {}

  Hub(Environment environment, Http http) {
    HttpUrl endpoint =
        HttpUrl.parse(environment.get("HF_ENDPOINT").orElse("https://huggingface.co"));
    if (endpoint == null) {
      throw new UsageException("HF_ENDPOINT must be an address that starts with http(s)://.");
    }
    Path home = environment.path("HF_HOME", environment.cacheHome().resolve("huggingface"));
    this.http = http;
    this.endpoint = endpoint;
    this.cache = new HubCache(environment.path("HF_HUB_CACHE", home.resolve("hub")));
    this.token =
        environment
            .get("HF_TOKEN")
            .or(() -> savedToken(environment.path("HF_TOKEN_PATH", home.resolve("token"))))
            .orElse(null);
    this.offline = environment.get("HF_HUB_OFFLINE").orElse("").matches("(?i)1|on|yes|true");
    if (token != null && !token.matches("\\p{Graph}+")) {
      throw new UsageException("The hub token has a space or a character that is not ASCII.");
    }
  }

  public static Hub fromEnvironment() {
    return fromEnvironment(System.getenv());
  }

  public static Hub fromEnvironment(Map<String, String> variables) {
    return new Hub(new Environment(variables), new Http());
  }

  /**
   * Turns {@code name} or {@code name@revision} into {@code name@commit}. Without a network, the
   * commit is the one last seen.
   *
   * @throws UsageException if the name is malformed, or the hub does not give out such a model
   */
  public String pin(String model) {
    ModelName name = ModelName.parse(model);
    try {
      return pin(name).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the model's folder in the cache, after downloading whichever {@link #FILES} it lacks.
   */
  public Path snapshot(String model, Progress progress) throws IOException {
    ModelName name = pin(ModelName.parse(model));
    Path snapshot = cache.snapshot(name);
    for (String file : FILES) {
      boolean required = REQUIRED.contains(file);
      discardIfDamaged(snapshot.resolve(file), progress);
      if (Files.exists(snapshot.resolve(file))
          || (!required && (offline || cache.knownAbsent(name, file)))) {
        continue;
      }
      if (offline) {
        throw notCached(name + "'s " + file);
      }
      try {
        download(name, file, progress);
      } catch (Http.Refusal refusal) {
        if (required || refusal.status != 404) {
          throw refused(name, file, refusal);
        }
        cache.rememberAbsent(name, file);
      } catch (FileSystemException localFault) {
        throw localFault;
      } catch (IOException e) {
        throw unreachable(name, e);
      }
    }
    return snapshot;
  }

  /** The cache names a large file's blob by its SHA-256. */
  private static void discardIfDamaged(Path file, Progress progress) throws IOException {
    if (Files.exists(file)) {
      Path blob = file.toRealPath();
      String digest = blob.getFileName().toString();
      if (digest.matches("[0-9a-f]{64}") && !Sha256.of(blob).equals(digest)) {
        progress.say("the cached " + file.getFileName() + " is damaged; downloading it again");
        Files.delete(blob);
        Files.deleteIfExists(file);
      }
    }
  }

  private ModelName pin(ModelName name) throws IOException {
    if (name.pinned()) {
      return name;
    }
    Optional<ModelName> last = cache.lastPin(name);
    if (offline) {
      return last.orElseThrow(() -> notCached(name.toString()));
    }
    ModelName pinned;
    try {
      // With an answer at hand, a hub that is down is not worth waiting for.
      Metadata config =
          last.isPresent()
              ? metadata(name, CONFIG)
              : http.retrying(() -> metadata(name, CONFIG), Progress.SILENT);
      pinned = name.at(config.commit());
    } catch (Http.Refusal refusal) {
      throw refused(name, CONFIG, refusal);
    } catch (IOException e) {
      return last.orElseThrow(() -> unreachable(name, e));
    }
    if (!last.equals(Optional.of(pinned))) {
      cache.rememberPin(name, pinned.revision());
    }
    return pinned;
  }

  private void download(ModelName name, String file, Progress progress) throws IOException {
    String etag = http.retrying(() -> metadata(name, file), progress).etag();
    // A large file's ETag is its SHA-256; a small one's is its id in git.
    String sha256 = etag.length() == 64 ? etag : null;
    if (sha256 == null && file.equals(WEIGHTS)) {
      progress.say("the hub gives no SHA-256 for " + file + ", so it cannot be verified");
    }
    new Transfer(http, request(name, file).build(), sha256, cache.blob(name, etag))
        .complete(cache.lock(name, etag), progress);
    cache.link(name, file, etag);
  }

  private Metadata metadata(ModelName name, String file) throws IOException {
    try (Response response = http.send(request(name, file).head().build())) {
      String commit = earliest(response, "X-Repo-Commit").orElse("");
      String etag =
          earliest(response, "X-Linked-Etag")
              .or(() -> Optional.ofNullable(response.header("ETag")))
              .orElse("")
              .replaceAll("^W/|\"", "");
      if (!name.at(commit).pinned() || !etag.matches("[\\w-]{1,64}")) {
        throw new IOException("its answer names no commit or ETag, so it is not a model hub");
      }
      return new Metadata(commit, etag);
    }
  }

  /** The hub describes a file in its redirect; the CDN that then serves it knows less. */
  private static Optional<String> earliest(Response response, String header) {
    return Stream.iterate(response, Objects::nonNull, Response::priorResponse)
        .flatMap(answer -> Stream.ofNullable(answer.header(header)))
        .reduce((later, earlier) -> earlier);
  }

  private Request.Builder request(ModelName name, String file) {
    HttpUrl url =
        endpoint
            .newBuilder()
            .addPathSegments(name.repository())
            .addPathSegment("resolve")
            .addPathSegment(name.revision())
            .addPathSegment(file)
            .build();
    Request.Builder request = new Request.Builder().url(url);
    return token == null ? request : request.header("Authorization", "Bearer " + token);
  }

  private static Optional<String> savedToken(Path file) {
    try {
      return Optional.of(Files.readString(file).strip()).filter(token -> !token.isEmpty());
    } catch (IOException noToken) {
      // Public models need none, and a refusal says how to give one.
      return Optional.empty();
    }
  }

  private UsageException refused(ModelName name, String file, Http.Refusal refusal) {
    String cause =
        file.equals(CONFIG) || refusal.status != 404
            ? "it is unknown, or it is private or gated and needs HF_TOKEN"
            : "it has no " + file;
    return new UsageException(
        "Cannot get the model %s from %s (%s): %s. %s"
            .formatted(name, endpoint.host(), refusal.getMessage(), cause, ModelName.HINT));
  }

  private UsageException notCached(String what) {
    return new UsageException(
        "HF_HUB_OFFLINE is set, and %s is not in %s. Unset it, or name a folder as the model."
            .formatted(what, cache.root()));
  }

  private IOException unreachable(ModelName name, IOException cause) {
    return new IOException(
        ("Cannot get the model %s from %s (%s). Try again, name a folder as the model, or set"
                + " HF_HUB_OFFLINE=1 to use only what is in %s.")
            .formatted(name, endpoint.host(), cause.getMessage(), cache.root()),
        cause);
  }
}
