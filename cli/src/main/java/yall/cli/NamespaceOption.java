package yall.cli;

import picocli.CommandLine.Option;

/** {@code --namespace}, for a command that looks at a cluster to extend. */
abstract class NamespaceOption extends HelpOption {
  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAME",
      defaultValue = "${env:YALL_NAMESPACE:-yall}",
      description = "The workflows' namespace (default: $$YALL_NAMESPACE, or yall).")
  String namespace;
}
