package yall.runner;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import yall.step.Step;
import yall.step.UsageException;

/** The steps on the class path. Finding them opens jars, so it goes only as far as is needed. */
public final class Steps {
  private final Iterator<ServiceLoader.Provider<Step>> unseen =
      ServiceLoader.load(Step.class).stream().iterator();
  private final Map<String, StepType> byName = new TreeMap<>();

  private Steps() {}

  public static Steps load() {
    return new Steps();
  }

  public synchronized Collection<StepType> all() {
    unseen.forEachRemaining(this::add);
    return byName.values();
  }

  public synchronized Optional<StepType> find(String name) {
    while (!byName.containsKey(name) && unseen.hasNext()) {
      add(unseen.next());
    }
    return Optional.ofNullable(byName.get(name));
  }

  public StepType named(String name) {
    return find(name)
        .orElseThrow(() -> new UsageException("The step " + name + " is not installed here."));
  }

  private void add(ServiceLoader.Provider<Step> provider) {
    StepType type = new StepType(provider);
    byName.put(type.name(), type);
  }
}
