package yall.runner;

import java.util.Collection;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import yall.step.Step;
import yall.step.UsageException;

/** The steps on the class path. */
public final class Steps {
  private final Map<String, StepType> byName = new TreeMap<>();

  private Steps() {}

  public static Steps load() {
    Steps steps = new Steps();
    ServiceLoader.load(Step.class).stream()
        .map(StepType::new)
        .forEach(type -> steps.byName.put(type.name(), type));
    return steps;
  }

  public Collection<StepType> all() {
    return byName.values();
  }

  public StepType named(String name) {
    StepType type = byName.get(name);
    if (type == null) {
      throw new UsageException("The step " + name + " is not installed here.");
    }
    return type;
  }
}
