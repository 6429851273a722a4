package yall.cli.predict;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import yall.download.Downloads;
import yall.runner.RunRecord;
import yall.runner.mlflow.Registry;
import yall.runner.record.Snapshot;
import yall.runner.record.TrainedModel;
import yall.runner.record.Winners;
import yall.runner.store.LocalStore;
import yall.runner.store.Store;
import yall.step.UsageException;

/** Finds the model that a user means, and says which it is. */
public record Models(Path home, Map<String, String> environment, Consumer<String> say) {

  /** A model in the store. */
  public record Stored(RunRecord record, TrainedModel model) {
    Path folder() throws IOException {
      return record.output(model.task(), TrainedModel.FOLDER);
    }
  }

  /**
   * The model's folder on this machine.
   *
   * @param name a folder, a run id, a registry URI, or null for the last run
   * @param train of a run's models, only those with this training set count
   */
  public Path folder(@Nullable String name, @Nullable String train) throws IOException {
    if (name == null || isRun(name)) {
      return best(name, train).folder();
    }
    if (train != null) {
      throw new UsageException("--train chooses among a run's models, and " + name + " is no run.");
    }
    return name.startsWith(Registry.SCHEME) ? registered(name) : given(name);
  }

  /**
   * The best model on dev of a run, or of the last run that has a model. A sweep's winners come
   * first.
   */
  public Stored best(@Nullable String run, @Nullable String train) throws IOException {
    Store store = LocalStore.inspect(home);
    List<String> ids = run == null ? RunRecord.ids(store) : List.of(run);
    for (int i = ids.size() - 1; i >= 0; i--) {
      RunRecord record = RunRecord.load(store, ids.get(i));
      Snapshot snapshot = Snapshot.of(record);
      List<TrainedModel> models = TrainedModel.all(snapshot);
      Winners winners = Winners.of(snapshot);
      Optional<TrainedModel> best =
          models.stream()
              .filter(model -> train == null || model.cell().train().equals(train))
              .max(
                  comparing((TrainedModel model) -> winners.include(model.cell()))
                      .thenComparingDouble(TrainedModel::devAccuracy));
      if (best.isPresent()) {
        announce(best.get());
        return new Stored(record, best.get());
      }
    }
    throw new UsageException(
        "%s has no model%s. Train one with `yall run`, or name another run or model."
            .formatted(
                run == null ? "The store " + home : "Run " + run,
                train == null ? "" : " that was trained on " + train));
  }

  /** A run id has no slash, and a folder of the same name comes first. */
  private static boolean isRun(String name) {
    return name.matches("[\\w-]+") && !Files.exists(Path.of(name));
  }

  private Path registered(String uri) throws IOException {
    Registry registry = new Registry(environment);
    Path cache = Downloads.cache(environment).resolve("models");
    Registry.Version version = registry.find(uri, cache, say);
    announce(version.uri(), version.sawOnlyTheSample());
    return registry.fetch(version, cache, say);
  }

  private Path given(String name) throws IOException {
    Path folder = Path.of(name);
    if (!Files.isDirectory(folder)) {
      throw new UsageException(
          "The model " + name + " is not a folder, a run id or models:/NAME@ALIAS.");
    }
    // finetune's --out holds the model in a folder of its own.
    if (Files.isDirectory(folder.resolve(TrainedModel.FOLDER))) {
      folder = folder.resolve(TrainedModel.FOLDER);
    }
    announce(folder.toString(), isSampleOutput(folder.toRealPath()));
    return folder;
  }

  /** A folder holds no history, but the store knows where its own came from. */
  private boolean isSampleOutput(Path folder) throws IOException {
    if (!Files.isDirectory(home) || !folder.startsWith(home.toRealPath())) {
      return false;
    }
    Store store = LocalStore.inspect(home);
    for (String id : RunRecord.ids(store)) {
      for (TrainedModel model : TrainedModel.all(Snapshot.of(RunRecord.load(store, id)))) {
        if (folder.endsWith(Path.of(model.journal().key(), TrainedModel.FOLDER))) {
          return model.sawOnlyTheSample();
        }
      }
    }
    return false;
  }

  private void announce(TrainedModel model) {
    announce(
        String.format(
            Locale.ROOT,
            "%s of run %s (%s), %.1f%% on dev",
            model.task().name(),
            model.run().id(),
            model.run().name(),
            100 * model.devAccuracy()),
        model.sawOnlyTheSample());
  }

  private void announce(String model, boolean sawOnlyTheSample) {
    say.accept("Model: " + model);
    if (sawOnlyTheSample) {
      say.accept(
          "Warning: this model saw only the sample, so its labels mean little."
              + " `yall run quick` trains one on real text.");
    }
  }
}
