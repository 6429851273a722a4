package yall.report;

import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

/** One domain or several, which its {@code name} joins with +. */
public record TrainingSet(String name) {

  Set<String> domains() {
    return new TreeSet<>(Arrays.asList(name.split("\\+", -1)));
  }

  /** As Table 3 names it. */
  public String title() {
    return domains().equals(Paper.DOMAINS) ? name + " (joint)" : name;
  }
}
