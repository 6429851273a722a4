package yall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import yall.cli.predict.Models;
import yall.runner.mlflow.Registry;

/** {@code yall register}: shares a run's model through the MLflow Model Registry. */
@Command(
    name = "register",
    description = "Put a run's best model on dev in the MLflow Model Registry, and print its URI.",
    footer = {"%nExample:", "  yall register 20260115-093012-4f1c2a --name yall --alias best"})
final class RegisterCommand extends HelpOption implements Callable<Integer> {
  static final String TRAIN_HELP = "Take the run's model with this training set.";

  /** What makes the folder a pyfunc model: each file's path there, and the resource that it is. */
  private static final Map<String, String> PYFUNC =
      Map.of(
          "MLmodel", "/yall/cli/pyfunc/MLmodel",
          "requirements.txt", "/yall/cli/pyfunc/requirements.txt",
          "python_env.yaml", "/yall/cli/pyfunc/python_env.yaml",
          "code/yall_loader.py", "/yall/cli/pyfunc/yall_loader.py",
          "plural-forms.txt", "/yall/corpus/plural-forms.txt",
          "lookalikes.txt", "/yall/corpus/lookalikes.txt");

  @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run id (default: the last).")
  private @Nullable String run;

  @Option(names = "--train", paramLabel = "SET", description = TRAIN_HELP)
  private @Nullable String train;

  @Option(
      names = "--name",
      defaultValue = "yall",
      description = "The registered model (default: ${DEFAULT-VALUE}).")
  private String name;

  @Option(names = "--alias", description = "An alias to move to this version, such as best.")
  private @Nullable String alias;

  @Override
  public Integer call() throws IOException {
    Registry registry = new Registry(System.getenv());
    Models.Stored best =
        new Models(Installation.home(), System.getenv(), System.err::println).best(run, train);
    Map<String, String> pyfunc = new TreeMap<>();
    for (Map.Entry<String, String> file : PYFUNC.entrySet()) {
      pyfunc.put(file.getKey(), IOUtils.resourceToString(file.getValue(), UTF_8));
    }
    System.out.println(registry.register(best.record(), best.model(), name, alias, pyfunc).uri());
    return 0;
  }
}
