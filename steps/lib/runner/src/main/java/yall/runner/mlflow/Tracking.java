package yall.runner.mlflow;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import yall.runner.record.RunView;

/** Where a run meets MLflow. So far only the interface: it sends nothing. */
public final class Tracking implements AutoCloseable {
  private Tracking() {}

  public static Tracking start(RunView run, Map<String, String> environment, Consumer<String> say) {
    return new Tracking();
  }

  /** The run's page in the MLflow UI, once it is known. */
  public Optional<String> address() {
    return Optional.empty();
  }

  @Override
  public void close() {}
}
