package yall.cli.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ThreadUtils;
import yall.cli.cluster.argo.Argo;
import yall.runner.Uploads;
import yall.runner.record.Run;
import yall.runner.store.Content;
import yall.step.InputException;
import yall.step.UsageException;

/**
 * How inputs reach a store on a volume, which only pods can write. The workflow's first pod says in
 * its log which digests the store lacks, and the client copies those into it.
 */
public final class Inbox {
  private static final String REQUEST = "open: awaiting the upload of ";
  private static final String FOLDER = "/tmp/inbox/";
  private static final String DONE = FOLDER + "done";
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private Inbox() {}

  /** The pod's side. */
  public static void receive(Collection<Run.Source> missing, Uploads uploads) throws IOException {
    Map<String, Run.Source> wanted = byDigest(missing);
    Path inbox = Files.createDirectories(Path.of(FOLDER));
    System.err.println(REQUEST + String.join(" ", wanted.keySet()));
    long size = 0;
    Instant grew = Instant.now();
    while (!Files.exists(Path.of(DONE))) {
      ThreadUtils.sleepQuietly(Duration.ofMillis(200));
      long now = FileUtils.sizeOfDirectory(inbox.toFile());
      if (now != size) {
        size = now;
        grew = Instant.now();
      } else if (grew.plus(PATIENCE).isBefore(Instant.now())) {
        throw new InputException(
            "`yall submit` left before it had uploaded the inputs. Submit again.");
      }
    }
    for (Run.Source source : wanted.values()) {
      uploads.put(source, inbox.resolve(source.digest()));
    }
  }

  /** The client's side. Returns whether the pod is known to have all that it asked for. */
  static boolean send(Collection<Run.Source> sources, Argo argo, String workflow, String pod)
      throws IOException {
    List<String> log = new ArrayList<>();
    argo.log(workflow, pod, false, log::add);
    String request = log.stream().filter(line -> line.startsWith(REQUEST)).findFirst().orElse(null);
    if (request == null) {
      return false;
    }
    for (Run.Source source : byDigest(sources).values()) {
      if (request.contains(source.digest())) {
        Path origin = Path.of(source.origin());
        System.err.println("uploading " + origin);
        for (Path file : Content.files(origin)) {
          argo.copy(
              file,
              pod,
              Path.of(FOLDER, source.digest()).resolve(origin.relativize(file)).toString());
        }
      }
    }
    Path done = Files.createTempFile("yall-", "");
    try {
      argo.copy(done, pod, DONE);
      return true;
    } catch (IOException | UsageException unconfirmed) {
      // The pod ends once it has this file, perhaps too soon to confirm it. Its state will tell.
      return false;
    } finally {
      Files.delete(done);
    }
  }

  private static Map<String, Run.Source> byDigest(Collection<Run.Source> sources) {
    Map<String, Run.Source> byDigest = new TreeMap<>();
    sources.forEach(source -> byDigest.put(source.digest(), source));
    return byDigest;
  }
}
