package yall.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import yall.runner.Sources;
import yall.runner.record.Run;
import yall.step.InputException;
import yall.step.Sha256;

/** Finds a recorded run's own files on this machine, and refuses any that is not the same. */
final class PinnedSources {
  private PinnedSources() {}

  /**
   * A file is taken from {@code data}, or else from its origin, or else from the bundled sample.
   * The first of the user's that exists must match: a changed file is never passed over in silence.
   */
  static Sources find(Run run, @Nullable Path data, Path sample) throws IOException {
    Map<String, Path> found = new TreeMap<>();
    List<String> problems = new ArrayList<>();
    for (Map.Entry<String, Run.Source> entry : run.sources().entrySet()) {
      String name = entry.getKey();
      Run.Source source = entry.getValue();
      Optional<Path> path = places(name, source, data).filter(Files::exists).findFirst();
      Path bundled = sample.resolve(FilenameUtils.getName(name));
      if (path.isPresent()) {
        found.put(name, path.get());
      } else if (Files.isRegularFile(bundled) && Sha256.of(bundled).equals(source.digest())) {
        found.put(name, bundled);
      } else {
        problems.add("%s is missing. %s".formatted(name, recorded(source)));
      }
    }
    Sources sources = Sources.survey(found);
    for (Map.Entry<String, Run.Source> now : sources.byName().entrySet()) {
      Run.Source source = requireNonNull(run.sources().get(now.getKey()));
      if (!now.getValue().digest().equals(source.digest())) {
        problems.add(
            "%s has changed: %s has SHA-256 %s. %s"
                .formatted(
                    now.getKey(),
                    now.getValue().origin(),
                    now.getValue().digest(),
                    recorded(source)));
      }
    }
    if (!problems.isEmpty()) {
      throw new InputException(
          "Run %s cannot be repeated.\n  %s\nName a folder that has the run's files with --data."
              .formatted(run.id(), String.join("\n  ", problems)));
    }
    return sources;
  }

  private static Stream<Path> places(String name, Run.Source source, @Nullable Path data) {
    Stream<Path> origin = Stream.of(Path.of(source.origin()));
    if (data == null) {
      return origin;
    }
    String inData = Path.of(name).isAbsolute() ? FilenameUtils.getName(name) : name;
    return Stream.concat(Stream.of(data.resolve(inData)), origin);
  }

  private static String recorded(Run.Source source) {
    return "The run read %s, with SHA-256 %s.".formatted(source.origin(), source.digest());
  }
}
