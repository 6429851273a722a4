package yall.fetch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.download.Downloads;
import yall.download.Hub;
import yall.download.Source;
import yall.step.Inputs;
import yall.step.Progress;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.UsageException;

/**
 * Copies a checkpoint or a corpus out of the download cache, filling the cache first if need be.
 */
@Command(
    name = "fetch",
    description = "Download a pretrained checkpoint, or the files of a corpus.",
    footer = {
      "%nExamples:",
      "  yall fetch --model distilbert/distilroberta-base --out checkpoint",
      "  yall fetch --url https://www.statmt.org/europarl/v7/es-en.tgz --out data \\",
      "    --file europarl/europarl-v7.es-en.en europarl/europarl-v7.es-en.es"
    })
public final class Fetch implements Step {
  private final Map<String, String> environment;

  @Option(
      names = "--model",
      paramLabel = "NAME[@REVISION]",
      description = "A checkpoint on the Hugging Face hub, written to model/.")
  private @Nullable String model;

  @Option(names = "--url", paramLabel = "URL", description = "A file, or a zip or tgz archive.")
  private @Nullable String url;

  @Option(names = "--sha256", paramLabel = "HEX", description = "The digest that URL must have.")
  private @Nullable String sha256;

  @Option(
      names = "--file",
      arity = "1..*",
      split = ",",
      paramLabel = "NAME",
      description =
          "Where to write the download, relative to the output folder. In an archive, each is"
              + " found by its file name at any depth.")
  private List<String> files = new ArrayList<>();

  public Fetch() {
    this(System.getenv());
  }

  Fetch(Map<String, String> environment) {
    this.environment = environment;
  }

  public static void main(String[] args) {
    StepCommand.main(new Fetch(), args);
  }

  @Override
  public void settle() {
    if (model != null && url == null && sha256 == null && files.isEmpty()) {
      model = Hub.fromEnvironment(environment).pin(model);
    } else if (model == null && url != null && !files.isEmpty()) {
      checkNames(new Source(url, sha256));
    } else {
      throw new UsageException("fetch takes either --model alone, or --url with --file.");
    }
  }

  @Override
  public void run(Path out, Progress progress) throws IOException {
    if (model != null) {
      Path snapshot = Hub.fromEnvironment(environment).snapshot(model, progress);
      // Python may have put more into the snapshot, which must not change this step's output.
      for (String file : Hub.FILES) {
        if (Files.exists(snapshot.resolve(file))) {
          copy(snapshot.resolve(file), out.resolve("model").resolve(file));
        }
      }
    } else if (url != null) {
      Source source = new Source(url, sha256);
      Path download = Inputs.require(Downloads.fromEnvironment(environment).get(source, progress));
      if (Archive.isNamed(source.fileName())) {
        new Archive(download, Archive.LIMIT, progress)
            .unpack(files.stream().map(out::resolve).toList());
      } else {
        copy(download, out.resolve(files.get(0)));
      }
    }
  }

  private void checkNames(Source source) {
    if (files.size() > 1 && !Archive.isNamed(source.fileName())) {
      throw new UsageException(
          source + " does not end in .zip, .tgz or .tar.gz, so --file takes one name.");
    }
    Map<String, String> seen = new HashMap<>();
    for (String file : files) {
      if (Arrays.stream(file.split("/", -1)).anyMatch(part -> part.matches("\\.{0,2}"))) {
        throw new UsageException(
            "--file '" + file + "' must be a relative path without '.' or '..', like a/b.txt.");
      }
      String twin = seen.put(FilenameUtils.getName(file), file);
      if (twin != null) {
        throw new UsageException(
            "--file %s and %s have the same file name, which is all that a member is found by."
                .formatted(twin, file));
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    PathUtils.createParentDirectories(to);
    Files.copy(from, to);
  }
}
