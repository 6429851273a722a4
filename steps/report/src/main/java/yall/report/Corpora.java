package yall.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import yall.corpus.Example;
import yall.corpus.ExampleTable;
import yall.corpus.Plurality;

/** The examples of every split that the report was given. */
record Corpora(Map<Part, List<Example>> parts) {

  static Corpora read(Map<String, Path> tables) throws IOException {
    Map<Part, List<Example>> parts = new LinkedHashMap<>();
    for (Map.Entry<String, Path> table : tables.entrySet()) {
      parts.put(Part.parse(table.getKey()), ExampleTable.read(table.getValue()));
    }
    return new Corpora(parts);
  }

  List<String> domains() {
    return parts.keySet().stream().map(Part::domain).distinct().toList();
  }

  Optional<Integer> size(Part part) {
    return Optional.ofNullable(parts.get(part)).map(List::size);
  }

  /** One split of all these domains together. Empty if any of them lacks it. */
  List<Example> joined(Collection<String> domains, String split) {
    List<Example> examples = new ArrayList<>();
    for (String domain : domains) {
      List<Example> own = parts.get(new Part(domain, split));
      if (own == null) {
        return List.of();
      }
      examples.addAll(own);
    }
    return examples;
  }

  /** From all of the domain's splits. */
  List<Example> plurals(String domain) {
    return Part.SPLITS.stream()
        .flatMap(split -> joined(List.of(domain), split).stream())
        .filter(example -> example.label() == Plurality.PLURAL)
        .toList();
  }
}
