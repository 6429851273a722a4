package yall.cli.experiment;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** One kind of text, and how its examples are made. Files are named as in the experiment. */
public sealed interface Domain {
  String name();

  String step();

  /** The step's options, without its inputs. */
  Map<String, String> options();

  Collection<String> files();

  boolean has(Part part);

  /** Examples from one step, which {@code split} then divides. */
  record Pooled(
      String name, String step, Map<String, String> options, Map<String, List<String>> inputs)
      implements Domain {

    @Override
    public List<String> files() {
      return inputs.values().stream().flatMap(List::stream).toList();
    }

    @Override
    public boolean has(Part part) {
      return true;
    }
  }

  /** Imported files that keep the splits they came with. A missing dev is cut from train. */
  record Kept(String name, Map<String, String> options, Map<Part, String> parts) implements Domain {

    @Override
    public String step() {
      return "import";
    }

    @Override
    public Collection<String> files() {
      return parts.values();
    }

    @Override
    public boolean has(Part part) {
      return parts.containsKey(part == Part.DEV ? Part.TRAIN : part);
    }
  }
}
