package yall.download;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;

/** The folder layout of huggingface_hub's cache, so that Python and yall share their downloads. */
record HubCache(Path root) {

  Path snapshot(ModelName model) {
    return repository(model).resolve("snapshots").resolve(model.revision());
  }

  Path blob(ModelName model, String etag) {
    return repository(model).resolve("blobs").resolve(etag);
  }

  Path lock(ModelName model, String etag) {
    return root.resolve(".locks").resolve(repository(model).getFileName()).resolve(etag + ".lock");
  }

  /** The commit that the model's branch or tag named when it was last looked up. */
  Optional<ModelName> lastPin(ModelName model) throws IOException {
    return Files.isRegularFile(ref(model))
        ? Optional.of(model.at(Files.readString(ref(model)).strip())).filter(ModelName::pinned)
        : Optional.empty();
  }

  void rememberPin(ModelName model, String commit) throws IOException {
    PathUtils.createParentDirectories(ref(model));
    Path draft = Files.writeString(repository(model).resolve("." + UUID.randomUUID()), commit);
    Files.move(draft, ref(model), StandardCopyOption.ATOMIC_MOVE);
  }

  boolean knownAbsent(ModelName model, String file) {
    return Files.exists(absence(model, file));
  }

  void rememberAbsent(ModelName model, String file) throws IOException {
    PathUtils.createParentDirectories(absence(model, file));
    Files.writeString(absence(model, file), "");
  }

  void link(ModelName model, String file, String etag) throws IOException {
    Path snapshot = Files.createDirectories(snapshot(model));
    try {
      Files.createSymbolicLink(snapshot.resolve(file), snapshot.relativize(blob(model, etag)));
    } catch (FileAlreadyExistsException linked) {
      // Another process made the same link, or only its blob had been deleted.
    }
  }

  private Path ref(ModelName model) {
    return repository(model).resolve("refs").resolve(model.revision());
  }

  private Path absence(ModelName model, String file) {
    return repository(model).resolve(".no_exist").resolve(model.revision()).resolve(file);
  }

  private Path repository(ModelName model) {
    return root.resolve("models--" + model.repository().replace("/", "--"));
  }
}
