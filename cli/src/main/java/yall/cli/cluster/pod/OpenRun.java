package yall.cli.cluster.pod;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import yall.cli.Installation;
import yall.cli.cluster.Inbox;
import yall.cli.cluster.compile.Order;
import yall.cli.cluster.compile.Placement;
import yall.cli.experiment.DataFolder;
import yall.cli.experiment.Experiment;
import yall.cli.experiment.ExperimentReader;
import yall.cli.experiment.Planner;
import yall.cli.experiment.Settled;
import yall.runner.RunRecord;
import yall.runner.Sources;
import yall.runner.Steps;
import yall.runner.Uploads;
import yall.runner.mlflow.Tracking;
import yall.runner.pod.Pod;
import yall.runner.pod.RerunStore;
import yall.runner.record.Run;
import yall.runner.store.Format;
import yall.runner.store.Store;
import yall.runner.store.Stores;
import yall.step.InputException;
import yall.step.Json;
import yall.step.UsageException;

/** A workflow's first task: settles the experiment, and opens the run in the store and MLflow. */
@Command(name = "open-run")
public final class OpenRun implements Callable<Integer> {
  @Option(names = "--store", required = true)
  private String location;

  @Option(names = "--run", required = true)
  private String id;

  @Option(names = "--experiment", required = true, description = "The text of an Order.")
  private String text;

  @Option(names = "--set", description = "An override, ignored if its value is empty.")
  private List<String> parameters = new ArrayList<>();

  @Option(names = "--await-uploads", arity = "1")
  private boolean awaitUploads;

  public static void main(String[] args) {
    Pod.main(new OpenRun(), args);
  }

  @Override
  public Integer call() throws IOException {
    Store store = Stores.open(location, System.getenv());
    if (RunRecord.exists(store, id) && RunRecord.load(store, id).ending().isPresent()) {
      throw new UsageException("The store already has a run " + id + ". Use another name.");
    }
    boolean rerun = RerunStore.at(location).isPresent();
    Uploads uploads =
        new Uploads(rerun ? Stores.open(RerunStore.homeOf(location), System.getenv()) : store);
    Order order = Order.parse(text);
    Run run =
        order instanceof Order.Recorded recorded ? renew(recorded.run()) : plan(order, uploads);
    requireSources(run, uploads);
    if (rerun) {
      for (Run.Source source : run.sources().values()) {
        uploads.copy(source, new Uploads(store));
      }
    }
    RunRecord record = RunRecord.open(store, run, Map.of());
    if (order instanceof Order.Written written) {
      record.force(written.forced());
    }
    // The parent run is made here, so that pods that train at once do not each make one.
    Tracking.start(record, RerunStore.tracking(location), System.err::println).close();
    return 0;
  }

  private Run renew(Run run) {
    return new Run(
        Format.CURRENT,
        id,
        run.name(),
        System.currentTimeMillis(),
        run.experiment(),
        run.note(),
        run.sources(),
        run.environment(),
        run.tasks());
  }

  private Run plan(Order order, Uploads uploads) throws IOException {
    Installation installation = Installation.current();
    Map<String, String> environment = new TreeMap<>(installation.environment());
    List<String> overrides = new ArrayList<>();
    Path file;
    if (order instanceof Order.Written written) {
      file = Files.createTempDirectory("yall-").resolve(FilenameUtils.getName(written.file()));
      Files.write(file, Base64.getDecoder().decode(written.content()));
      overrides.addAll(written.overrides());
      environment.putAll(written.environment());
    } else {
      Order.Bundled bundled = (Order.Bundled) order;
      file = installation.experiments().find(bundled.name());
      overrides.addAll(bundled.overrides());
    }
    parameters.stream().filter(parameter -> !parameter.endsWith("=")).forEach(overrides::add);
    Steps steps = Steps.load();
    Experiment experiment = new ExperimentReader(steps).read(file, overrides);

    Map<String, Run.Source> sources = order.sources();
    if (sources.isEmpty()) {
      // Nothing comes from the user: the data is in this image, or is downloaded.
      sources = Sources.survey(new DataFolder(experiment.data()).locate(experiment)).uploaded();
      for (Run.Source source : sources.values()) {
        uploads.put(source, Path.of(source.origin()));
      }
    }
    Settled graph = Placement.settle(experiment, Planner.plan(experiment, sources), steps);
    ObjectNode document = (ObjectNode) graph.document();
    document.set("resources", Json.MAPPER.valueToTree(experiment.resources()));
    return new Run(
        Format.CURRENT,
        id,
        experiment.name(),
        System.currentTimeMillis(),
        document,
        experiment.note(),
        sources,
        environment,
        graph.tasks());
  }

  private void requireSources(Run run, Uploads uploads) throws IOException {
    List<Run.Source> missing = new ArrayList<>();
    for (Run.Source source : run.sources().values()) {
      if (!uploads.has(source)) {
        missing.add(source);
      }
    }
    if (missing.isEmpty()) {
      return;
    }
    if (!awaitUploads) {
      String files =
          missing.stream()
              .map(source -> source.origin() + " (SHA-256 " + source.digest() + ")")
              .collect(Collectors.joining(", "));
      String remedy =
          RerunStore.at(location).isPresent()
              ? "Check --store, or name a folder that has the run's files with --data."
              : "`yall submit` uploads inputs to the store that it is given.";
      throw new InputException("The store has no whole copy of " + files + ". " + remedy);
    }
    Inbox.receive(missing, uploads);
  }
}
