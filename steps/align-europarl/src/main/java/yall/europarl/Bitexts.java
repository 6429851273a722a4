package yall.europarl;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apache.commons.io.FilenameUtils.getExtension;
import static org.apache.commons.io.FilenameUtils.removeExtension;
import static org.apache.commons.io.FilenameUtils.separatorsToUnix;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import yall.corpus.TextInput;
import yall.step.InputException;
import yall.step.Progress;
import yall.step.UsageException;

/** Finds the parallel texts in the files and folders that a user names. */
final class Bitexts {
  private Bitexts() {}

  /** Two files, or two folders whose files have the same names but for a language suffix. */
  static List<Bitext> paired(Path english, Path foreign, Language pivot) throws IOException {
    List<Path> sentences = TextInput.files(List.of(english));
    List<Path> translations = TextInput.files(List.of(foreign));
    if (Files.isDirectory(english) != Files.isDirectory(foreign)) {
      throw new UsageException("--english and --foreign must be two files or two folders.");
    } else if (!Files.isDirectory(english)) {
      return List.of(new LinePairs(name(english, english), english, foreign));
    }

    Map<String, Path> unpaired = new TreeMap<>();
    translations.forEach(file -> unpaired.put(withoutLanguage(foreign, file, pivot), file));
    List<Bitext> found = new ArrayList<>();
    for (Path file : sentences) {
      Path translation = unpaired.remove(withoutLanguage(english, file, Language.ENGLISH));
      if (translation == null) {
        throw withoutPartner(file);
      }
      found.add(new LinePairs(name(english, file), file, translation));
    }
    if (!unpaired.isEmpty()) {
      throw withoutPartner(unpaired.values().iterator().next());
    }
    return found;
  }

  /** A table, a TMX file, or a folder of those and of pairs such as day.en and day.it. */
  static List<Bitext> within(Path path, Language pivot, Progress progress) throws IOException {
    List<Path> files = TextInput.files(List.of(path));
    if (!Files.isDirectory(path)) {
      return List.of(single(path, path, pivot));
    }

    List<Bitext> found = new ArrayList<>();
    List<Path> unread = new ArrayList<>(files);
    Map<String, List<Path>> byStem =
        files.stream().collect(groupingBy(file -> stem(path, file), TreeMap::new, toList()));
    for (List<Path> group : byStem.values()) {
      Optional<Path> english = inLanguage(group, Language.ENGLISH);
      Optional<Path> foreign = inLanguage(group, pivot);
      if (english.isPresent() && foreign.isPresent()) {
        found.add(new LinePairs(name(path, english.get()), english.get(), foreign.get()));
        unread.removeAll(List.of(english.get(), foreign.get()));
      } else if (foreign.isPresent() || (english.isPresent() && group.size() == 1)) {
        throw withoutPartner(foreign.orElse(group.get(0)));
      }
      for (Path file : group) {
        // Tatoeba's table is spa.txt; other text files are a corpus's notes.
        if (List.of("tmx", "tsv", "csv").contains(suffix(file))
            || pivot.isCalled(TextInput.plainName(file).replaceFirst("\\.txt$", ""))) {
          found.add(single(path, file, pivot));
          unread.remove(file);
        }
      }
    }
    if (found.isEmpty()) {
      throw new InputException(
          "%s holds no NAME.en with NAME.%s, and no .tsv, .csv or .tmx; check --language."
              .formatted(path, pivot.code()));
    }
    if (!unread.isEmpty()) {
      progress.say(
          "not read: "
              + unread.get(0)
              + (unread.size() == 1 ? "" : " and " + (unread.size() - 1) + " more"));
    }
    return found;
  }

  private static Bitext single(Path root, Path file, Language pivot) {
    return suffix(file).equals("tmx")
        ? new Tmx(name(root, file), file, pivot)
        : new Table(name(root, file), file, pivot);
  }

  private static Optional<Path> inLanguage(List<Path> files, Language language) {
    return files.stream().filter(file -> language.isCalled(suffix(file))).findFirst();
  }

  private static InputException withoutPartner(Path file) {
    return new InputException(
        file + " has no file of the same name in the other language; add that, or remove this.");
  }

  /** What a file is called in ids, which must not depend on where the corpus is kept. */
  private static String name(Path root, Path file) {
    Path name = root.equals(file) ? file.getFileName() : root.relativize(file);
    return separatorsToUnix(String.valueOf(name));
  }

  private static String withoutLanguage(Path root, Path file, Language language) {
    String name = plainName(root, file);
    return language.isCalled(suffix(file)) ? removeExtension(name) : name;
  }

  private static String stem(Path root, Path file) {
    return removeExtension(plainName(root, file));
  }

  private static String plainName(Path root, Path file) {
    return name(root, file.resolveSibling(TextInput.plainName(file)));
  }

  private static String suffix(Path file) {
    return getExtension(TextInput.plainName(file));
  }
}
