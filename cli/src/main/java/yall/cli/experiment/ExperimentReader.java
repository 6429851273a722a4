package yall.cli.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import yall.runner.StepType;
import yall.runner.Steps;

/** Reads an experiment and checks its shape. The keys of a step's section are that step's flags. */
public final class ExperimentReader {
  /** The key of the files that {@code import} pools. */
  static final String FILES = "files";

  private static final List<String> KEYS =
      List.of(
          "name",
          "note",
          "data",
          "domains",
          "split",
          "decontaminate",
          "train",
          "seeds",
          "finetune",
          "evaluate",
          "downloads",
          "resources");
  private static final List<String> DOMAIN_STEPS =
      List.of("mine-twitter", "align-europarl", "import");
  private static final int MAX_MODELS = 256;

  private final Steps steps;

  public ExperimentReader(Steps steps) {
    this.steps = steps;
  }

  /** Reads {@code file} with these {@code KEY=VALUE} overrides, of which the last wins. */
  public Experiment read(Path file, List<String> overrides) throws IOException {
    Setting document = Setting.read(file);
    for (String override : overrides) {
      document = document.with(override);
    }
    Map<String, Setting> top = document.entries(KEYS);
    List<Domain> domains = domains(document.required("domains"));
    Setting recipe = document.required("finetune");
    Grid finetune = grid(recipe);
    refuse(recipe, "seed", "is set for each model by 'seeds'; use that.");
    Setting data = top.get("data");
    Setting train = top.get("train");
    List<List<String>> sets =
        train == null ? everySet(domains) : distinct(train, set -> trainingSet(set, domains));
    List<Long> seeds = list(top.get("seeds"), ExperimentReader::seed, List.of(1L));
    if (finetune.size() * sets.size() * seeds.size() > MAX_MODELS) {
      throw recipe.error(
          "asks for more than %s models (recipes x training sets x seeds: %s x %s x %s). List fewer values, or run several experiments; they share the store."
              .formatted(MAX_MODELS, (long) finetune.size(), sets.size(), seeds.size()));
    }
    return new Experiment(
        text(top.get("name"), FilenameUtils.getBaseName(file.toString())),
        text(top.get("note"), "").strip(),
        data == null ? Path.of("data") : file.resolveSibling(data.text()),
        domains,
        options("split", top.get("split")),
        isOn(top.get("decontaminate")),
        sets,
        seeds,
        finetune,
        options("evaluate", top.get("evaluate")),
        list(top.get("downloads"), ExperimentReader::download, List.of()),
        Resources.read(top.get("resources"), steps));
  }

  private Grid grid(Setting section) {
    Map<String, List<String>> values = new TreeMap<>();
    for (var entry : section.entries(steps.named("finetune").options()).entrySet()) {
      List<String> list = distinct(entry.getValue(), ExperimentReader::path);
      if (list.size() > 1 && list.stream().anyMatch(value -> value.contains(","))) {
        throw entry.getValue().error("cannot have a comma in a value that is swept.");
      }
      values.put(entry.getKey(), list);
    }
    section.required(Grid.MODEL);
    return new Grid(values);
  }

  private List<Domain> domains(Setting section) {
    List<Domain> domains = new ArrayList<>();
    section.entries().forEach((name, domain) -> domains.add(domain(name, domain)));
    for (Part part : List.of(Part.TRAIN, Part.TEST)) {
      if (domains.stream().noneMatch(domain -> domain.has(part))) {
        throw section.error("needs a domain to " + part.key() + " on.");
      }
    }
    return domains;
  }

  private Domain domain(String name, Setting domain) {
    // The name becomes part of task names, which Kubernetes restricts.
    if (!name.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      throw domain.error("must be named with lower-case letters, digits and hyphens.");
    }
    Map<String, Setting> chosen = domain.entries(DOMAIN_STEPS);
    if (chosen.size() != 1) {
      throw domain.error("needs exactly one of " + String.join(", ", DOMAIN_STEPS) + ".");
    }
    StepType step = steps.named(chosen.keySet().iterator().next());
    Setting section = domain.required(step.name());
    refuse(section, "domain", "is always the domain's own name; remove it.");
    if (step.name().equals("import")) {
      return imported(name, section);
    }
    Map<String, String> options = options(step, section, step.inputs());
    return new Domain.Pooled(name, step.name(), options, inputs(section, step.inputs()));
  }

  private Domain imported(String name, Setting section) {
    refuse(section, "part", "follows from where a file is named: train, dev or test; remove it.");
    List<String> keys = List.of(FILES, Part.TRAIN.key(), Part.DEV.key(), Part.TEST.key());
    Map<String, String> options = options(steps.named("import"), section, keys);
    Map<String, Setting> entries = section.entries();
    Map<Part, String> parts = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      Setting file = entries.get(part.key());
      if (file != null) {
        parts.put(part, path(file));
      }
    }
    if (entries.containsKey(FILES) == !parts.isEmpty()) {
      throw section.error("takes either 'files' to split, or 'train', 'dev' and 'test' to keep.");
    }
    if (parts.containsKey(Part.DEV) && !parts.containsKey(Part.TRAIN)) {
      throw section.error("has 'dev' but no 'train'; add one or remove the other.");
    }
    // Rows that are to be split anew are no benchmark, so the bad ones can go.
    if (parts.isEmpty()) {
      options.putIfAbsent("keep-all", "false");
    } else if (options.getOrDefault("keep-all", "").equalsIgnoreCase("false")) {
      throw section.required("keep-all").error("must be true: kept splits lose no row.");
    }
    return parts.isEmpty()
        ? new Domain.Pooled(name, "import", options, inputs(section, List.of(FILES)))
        : new Domain.Kept(name, options, parts);
  }

  private Map<String, String> options(String step, @Nullable Setting section) {
    return section == null ? new TreeMap<>() : options(steps.named(step), section, List.of());
  }

  private static Map<String, String> options(StepType step, Setting section, List<String> inputs) {
    List<String> known = Stream.concat(inputs.stream(), step.options().stream()).toList();
    Map<String, Setting> entries = section.entries(known);
    entries.keySet().removeAll(inputs);
    Map<String, String> options = new TreeMap<>();
    entries.forEach((key, value) -> options.put(key, value.text()));
    return options;
  }

  /** In the step's order, so that the order of keys in the file is in no cache key. */
  private static Map<String, List<String>> inputs(Setting section, List<String> keys) {
    Map<String, List<String>> inputs = new LinkedHashMap<>();
    for (String key : keys) {
      Setting files = section.entries().get(key);
      if (files != null) {
        inputs.put(key, distinct(files, ExperimentReader::path));
      }
    }
    return inputs;
  }

  /** Each domain alone and, if there are several, all together. */
  private static List<List<String>> everySet(List<Domain> domains) {
    List<String> names = trainable(domains);
    List<List<String>> sets = new ArrayList<>(names.stream().map(List::of).toList());
    if (names.size() > 1) {
      sets.add(names);
    }
    return sets;
  }

  private static List<String> trainingSet(Setting set, List<Domain> domains) {
    List<String> names = Stream.of(set.text().split("\\+", -1)).map(String::strip).toList();
    for (String name : names) {
      if (!trainable(domains).contains(name)) {
        throw set.error(
            "names '%s', which is not a domain with training data. %s"
                .formatted(name, Nearest.hint(name, trainable(domains))));
      }
      if (names.indexOf(name) != names.lastIndexOf(name)) {
        throw set.error("joins '" + name + "' to itself.");
      }
    }
    return names;
  }

  private static List<String> trainable(List<Domain> domains) {
    return domains.stream().filter(domain -> domain.has(Part.TRAIN)).map(Domain::name).toList();
  }

  private static boolean isOn(@Nullable Setting setting) {
    if (setting != null && !setting.text().matches("(?i)true|false")) {
      throw setting.error("takes true or false, not '" + setting.text() + "'.");
    }
    return Boolean.parseBoolean(text(setting, "true"));
  }

  private static long seed(Setting seed) {
    if (!seed.text().matches("[0-9]{1,18}")) {
      throw seed.error("takes whole numbers from 0, not '" + seed.text() + "'.");
    }
    return Long.parseLong(seed.text());
  }

  private static Download download(Setting download) {
    Setting sha256 = download.entries(List.of("url", "sha256", FILES)).get("sha256");
    Setting files = download.required(FILES);
    List<String> names = distinct(files, ExperimentReader::path);
    if (names.stream().anyMatch(name -> name.contains(","))) {
      throw files.error("cannot have a comma in a file's name.");
    }
    return new Download(
        download.required("url").text(), sha256 == null ? null : sha256.text(), names);
  }

  private static String path(Setting path) {
    if (path.text().isBlank()) {
      throw path.error("has no value.");
    }
    return path.text();
  }

  private static String text(@Nullable Setting setting, String fallback) {
    return setting == null ? fallback : setting.text();
  }

  private static <T> List<T> list(
      @Nullable Setting list, Function<Setting, T> parse, List<T> fallback) {
    return list == null ? fallback : distinct(list, parse);
  }

  private static <T> List<T> distinct(Setting list, Function<Setting, T> parse) {
    List<T> values = new ArrayList<>();
    for (Setting item : list.items()) {
      T value = parse.apply(item);
      if (values.contains(value)) {
        throw item.error("lists " + value + " twice; keep one.");
      }
      values.add(value);
    }
    return values;
  }

  private static void refuse(Setting section, String key, String reason) {
    Setting entry = section.entries().get(key);
    if (entry != null) {
      throw entry.error(reason);
    }
  }
}
