package yall.runner;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import yall.runner.store.Content;
import yall.step.Sha256;
import yall.step.Step;

/** Names the code that a step runs, so that a change to it, and to nothing else, changes keys. */
final class CodeDigest {
  private CodeDigest() {}

  static String of(String name, Class<? extends Step> step) throws IOException {
    URL listing = step.getResource("/META-INF/yall/yall-" + name + ".jars");
    if (listing == null) {
      throw new IOException("The step " + name + " was not packaged; run `make build`.");
    }
    URL jar = step.getProtectionDomain().getCodeSource().getLocation();
    return of(
        Path.of(URI.create(jar.toString())), IOUtils.toString(listing, StandardCharsets.UTF_8));
  }

  /**
   * Digests yall's own jars by content. Another project's jar never changes under its versioned
   * name, so the name is enough, and the large ones are not read.
   *
   * @param listing the jars beside {@code jar} that it runs on, as {@code lib/x.jar:lib/y.jar}
   */
  static String of(Path jar, String listing) throws IOException {
    StringBuilder code = new StringBuilder(Content.digest(jar));
    for (String entry : listing.strip().split(":", -1)) {
      String name = entry.substring(entry.lastIndexOf('/') + 1);
      code.append('\n');
      code.append(name.startsWith("yall-") ? Content.digest(jar.resolveSibling(name)) : name);
    }
    return Sha256.of(code.toString());
  }
}
