package yall.runner;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import yall.runner.record.Input;
import yall.runner.record.Task;
import yall.step.Step;
import yall.step.StepCommand;
import yall.step.Unkeyed;

/**
 * A step as the runner sees it: the options that its fields declare, and its code.
 *
 * <p>In a {@link Task}, an option that takes several values has them joined by commas.
 */
public final class StepType {
  /** The {@link Input#option()} of a file that a step takes without a flag. */
  public static final String POSITIONAL = "input";

  private final ServiceLoader.Provider<Step> provider;
  private @Nullable CommandSpec declared;
  private @Nullable String code;

  StepType(ServiceLoader.Provider<Step> provider) {
    this.provider = provider;
  }

  public String name() {
    return provider.type().getAnnotation(Command.class).name();
  }

  /** A new instance, with no option set. */
  public Step create() {
    return provider.get();
  }

  /** The names of the options that are not inputs. */
  public List<String> options() {
    return spec().options().stream().filter(o -> !isInput(o)).map(StepType::name).toList();
  }

  /** The names of the options that take files. */
  public List<String> inputs() {
    return spec().options().stream().filter(StepType::isInput).map(StepType::name).toList();
  }

  /** The digest of the step's jars, as they were when it was first asked for. */
  public String code() throws IOException {
    if (code == null) {
      code = CodeDigest.of(name(), provider.type());
    }
    return code;
  }

  /**
   * Checks a task's options, and returns it with all of them as the step will use them: defaults
   * filled in, {@code auto} resolved, and one spelling for each value. Reads no input.
   */
  public Task settle(Task task) {
    CommandLine command = parse(task, task.inputs().stream().map(Input::path).toList());
    command.<Step>getCommand().settle();
    Map<String, String> options = new TreeMap<>();
    for (OptionSpec option : command.getCommandSpec().options()) {
      Object value = option.getValue();
      boolean absent = value == null || (value instanceof Collection<?> all && all.isEmpty());
      boolean fed = task.inputs().stream().anyMatch(input -> input.option().equals(name(option)));
      if (!absent && !fed && !isInput(option)) {
        options.put(name(option), canonical(value));
      }
    }
    return new Task(task.name(), task.step(), options, task.inputs(), task.cell());
  }

  /** The options of a settled task that affect its output. */
  public Map<String, String> keyed(Task task) {
    Map<String, String> options = new TreeMap<>(task.options());
    for (OptionSpec option : spec().options()) {
      if (option.userObject() instanceof Field field && field.isAnnotationPresent(Unkeyed.class)) {
        options.remove(name(option));
      }
    }
    return options;
  }

  /** An instance that is ready to run a task, given where each of its inputs is. */
  Step bind(Task task, List<String> paths) {
    Step step = parse(task, paths).getCommand();
    step.settle();
    return step;
  }

  private CommandLine parse(Task task, List<String> paths) {
    List<String> arguments = new ArrayList<>();
    task.options()
        .forEach(
            (name, value) -> {
              OptionSpec option = spec().findOption("--" + name);
              boolean several = option != null && option.isMultiValue();
              for (String part : several ? value.split(",", -1) : new String[] {value}) {
                arguments.add("--" + name + "=" + part);
              }
            });
    List<String> positionals = new ArrayList<>(List.of("--"));
    for (int i = 0; i < paths.size(); i++) {
      Input input = task.inputs().get(i);
      if (input.option().equals(POSITIONAL)) {
        positionals.add(paths.get(i));
      } else {
        String label = input.label() == null ? "" : input.label() + "=";
        arguments.add("--" + input.option() + "=" + label + paths.get(i));
      }
    }
    arguments.addAll(positionals);
    CommandLine command = StepCommand.configure(new CommandLine(create()));
    command.parseArgs(arguments.toArray(String[]::new));
    return command;
  }

  private CommandSpec spec() {
    if (declared == null) {
      declared = CommandSpec.forAnnotatedObject(create());
    }
    return declared;
  }

  private static String name(OptionSpec option) {
    return option.longestName().substring("--".length());
  }

  private static boolean isInput(OptionSpec option) {
    return List.of(option.auxiliaryTypes()).contains(Path.class);
  }

  private static String canonical(@Nullable Object value) {
    if (value instanceof Collection<?> values) {
      return values.stream().map(StepType::canonical).collect(joining(","));
    }
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    }
    String text = String.valueOf(value);
    return value instanceof Enum<?> ? text.toLowerCase(Locale.ROOT) : text;
  }
}
