package yall.report;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The figures that Stanovsky and Tamari (2019) report. */
final class Paper {
  private static final Map<Part, Integer> TABLE_2 =
      Map.of(
          new Part("twitter", "train"), 58_963,
          new Part("twitter", "dev"), 7_370,
          new Part("twitter", "test"), 7_370,
          new Part("europarl", "train"), 11_249,
          new Part("europarl", "dev"), 1_405,
          new Part("europarl", "test"), 1_405);

  static final Set<String> DOMAINS = Set.of("twitter", "europarl");

  private static final Map<Set<String>, Map<String, Double>> TABLE_3 =
      Map.of(
          Set.of("europarl"),
          Map.of("europarl", 77.1, "twitter", 56.8),
          Set.of("twitter"),
          Map.of("europarl", 56.3, "twitter", 83.1),
          DOMAINS,
          Map.of("europarl", 77.5, "twitter", 82.8));

  private static final Map<String, Double> FIGURE_3 =
      Map.of("you guys", 44.2, "y'all", 26.1, "you all", 21.0, "all of you", 4.5);

  private Paper() {}

  static Optional<Integer> size(Part part) {
    return Optional.ofNullable(TABLE_2.get(part));
  }

  /** Each released file has one record more than Table 2 says, so both sizes are the paper's. */
  static boolean hasSize(Part part, long size) {
    return size(part).filter(paper -> size == paper || size == paper + 1).isPresent();
  }

  /** In percent. */
  static Optional<Double> accuracy(TrainingSet train, String test) {
    return Optional.ofNullable(TABLE_3.getOrDefault(train.domains(), Map.of()).get(test));
  }

  /** Of a form among the plurals, in percent. */
  static Optional<Double> share(String domain, String form) {
    return Optional.ofNullable(domain.equals("twitter") ? FIGURE_3.get(form) : null);
  }
}
