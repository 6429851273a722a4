package yall.cli;

import picocli.CommandLine.Option;
import yall.cli.cluster.compile.Site;

/** How a command is told where a cluster has yall's images and store. */
final class SiteOptions {
  @Option(
      names = "--registry",
      paramLabel = "PREFIX",
      defaultValue = "${env:YALL_REGISTRY:-" + Site.REGISTRY + "}",
      description = "Where the images are (default: $$YALL_REGISTRY, or " + Site.REGISTRY + ").")
  private String registry;

  @Option(
      names = "--tag",
      paramLabel = "TAG",
      defaultValue = "${env:YALL_TAG:-" + Site.TAG + "}",
      description = "Their tag (default: $$YALL_TAG, or " + Site.TAG + ").")
  private String tag;

  @Option(
      names = "--store",
      paramLabel = "URL",
      defaultValue = "${env:YALL_STORE:-" + Site.STORE + "}",
      description =
          "pvc://CLAIM or s3://BUCKET/PREFIX (default: $$YALL_STORE, or " + Site.STORE + ").")
  private String store;

  /** An empty value, as {@code make} passes for a variable that is not set, is the default. */
  Site site() {
    return new Site(
        registry.isEmpty() ? Site.REGISTRY : registry,
        tag.isEmpty() ? Site.TAG : tag,
        store.isEmpty() ? Site.STORE : store);
  }
}
