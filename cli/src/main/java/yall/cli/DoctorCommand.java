package yall.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import yall.cli.doctor.Finding;
import yall.cli.doctor.Machine;
import yall.cli.doctor.Servers;
import yall.step.Failure;

/** {@code yall doctor}: says what would stand in the way of a run, and what to do about it. */
@Command(
    name = "doctor",
    description = "Check Java, memory, the store, the device, MLflow and the cluster.",
    footer = {"%nExample:", "  yall doctor"})
final class DoctorCommand extends NamespaceOption implements Callable<Integer> {

  @Override
  public Integer call() {
    Installation installation = Installation.current();
    Servers servers = new Servers(installation.root(), System.getenv());
    List<Supplier<Finding>> checks =
        List.of(
            Machine::java,
            Machine::memory,
            () -> Machine.store(Installation.home()),
            () -> Machine.device(installation.root()),
            servers::mlflow,
            () -> servers.cluster(namespace));
    int status = 0;
    for (Supplier<Finding> check : checks) {
      Finding finding = check.get();
      System.out.println(finding.text());
      status = finding.level() == Finding.Level.PROBLEM ? Failure.USAGE : status;
    }
    return status;
  }
}
