package yall.cli.cluster.compile;

import java.util.Optional;
import yall.step.UsageException;

/**
 * Where a cluster finds yall's images and keeps its store. These go into a workflow as they are, so
 * anything that Argo or Kubernetes would expand is refused.
 *
 * @param store {@code pvc://CLAIM[/FOLDER]} or {@code s3://BUCKET[/PREFIX]}
 */
public record Site(String registry, String tag, String store) {
  public static final String REGISTRY = "localhost/yall";
  public static final String TAG = "0.1.0";
  public static final String STORE = "pvc://yall-store";

  static final String MOUNT = "/store";
  private static final String VOLUME = "pvc://";

  public Site {
    require("registry", registry, "\\w[\\w.:/-]*(?<!/)", "ghcr.io/lab/yall");
    require("tag", tag, "\\w[\\w.-]{0,127}", TAG);
    require(
        "store",
        store,
        "(pvc|s3)://[a-z0-9][a-z0-9.-]*(/\\w[\\w.=-]*)*/?",
        STORE + " or s3://bucket/prefix, of letters, digits and _ . = -");
    store = store.replaceFirst("/$", "");
  }

  /** The volume claim that holds the store, unless a bucket does. */
  public Optional<String> claim() {
    return Optional.of(store).filter(s -> s.startsWith(VOLUME)).map(s -> s.split("/", -1)[2]);
  }

  /** The store, as pods open it. */
  String location() {
    return claim().map(claim -> MOUNT + store.substring((VOLUME + claim).length())).orElse(store);
  }

  private static void require(String name, String value, String pattern, String example) {
    if (!value.matches(pattern)) {
      // The value is not repeated, since a URL may hold a password.
      throw new UsageException("The " + name + " must look like " + example + ".");
    }
  }
}
