package yall.cli.experiment;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;
import yall.step.UsageException;

/**
 * A value in an experiment, with its key and line for messages.
 *
 * <p>Scalars stay as they were typed, and the option that receives one gives it a type. So YAML's
 * guesses ({@code no} is false, {@code 1.10} is 1.1) never apply, and a value means the same in the
 * file, after {@code --set} and after a step's flag.
 *
 * @param key the whole dotted key; empty for the document
 * @param mark where it is in the file; null if it came from {@code --set}
 */
record Setting(Path file, String key, Node node, @Nullable Mark mark) {

  static Setting read(Path file) throws IOException {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    Node root;
    try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
      root = new Yaml(options).compose(reader);
    } catch (MarkedYAMLException e) {
      String context = e.getContext() == null ? "" : e.getContext() + ", ";
      throw new UsageException(
          place(file, e.getProblemMark()) + ": not valid YAML: " + context + e.getProblem(), e);
    } catch (YAMLException e) {
      throw new UsageException(file + " cannot be read as YAML in UTF-8: " + e.getMessage(), e);
    }
    if (!(root instanceof MappingNode)) {
      throw new UsageException(file + " is no experiment: it needs 'domains' and 'finetune'.");
    }
    return new Setting(file, "", root, root.getStartMark());
  }

  /** This document with one {@code KEY=VALUE} applied. */
  Setting with(String assignment) {
    String[] sides = assignment.split("=", 2);
    if (sides.length < 2) {
      throw new UsageException(
          "--set " + assignment + " has no value; write KEY=VALUE, as in finetune.epochs=1.");
    }
    return new Setting(file, key, with(List.of(sides[0].split("\\.", -1)), sides[1]), mark);
  }

  // Copies the path to the value, since an alias may share these nodes with another key.
  private Node with(List<String> path, String value) {
    if (path.isEmpty()) {
      return scalar(value);
    }
    Map<String, Setting> entries = entries();
    String name = path.get(0);
    Setting old = entries.getOrDefault(name, child(name, mapping(List.of()), null));
    Node changed = old.with(path.subList(1, path.size()), value);
    entries.put(name, child(name, changed, path.size() == 1 ? null : old.mark));
    List<NodeTuple> tuples = new ArrayList<>();
    entries.forEach((each, at) -> tuples.add(new NodeTuple(scalar(each, at.mark), at.node)));
    return mapping(tuples);
  }

  /** The keys and values under this one, in the order written. */
  Map<String, Setting> entries() {
    Map<String, Setting> entries = new LinkedHashMap<>();
    if (node.getTag().equals(Tag.NULL)) {
      return entries;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw error("must hold keys and values.");
    }
    for (NodeTuple tuple : mapping.getValue()) {
      if (!(tuple.getKeyNode() instanceof ScalarNode name)) {
        throw error("has a key that is not a name.");
      }
      Setting entry = child(name.getValue(), tuple.getValueNode(), name.getStartMark());
      if (entries.put(name.getValue(), entry) != null) {
        throw entry.error("is given twice; keep one.");
      }
    }
    return entries;
  }

  /** As {@link #entries()}, refusing any key but these. */
  Map<String, Setting> entries(Collection<String> known) {
    Map<String, Setting> entries = entries();
    entries.forEach(
        (name, entry) -> {
          if (!known.contains(name)) {
            throw entry.error("is not a known key. " + Nearest.hint(name, known));
          }
        });
    return entries;
  }

  Setting required(String name) {
    Setting entry = entries().get(name);
    if (entry == null) {
      throw child(name, node, mark).error("is missing.");
    }
    return entry;
  }

  String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw error("takes a single value.");
    }
    if (node.getTag().equals(Tag.NULL)) {
      throw error("has no value.");
    }
    return scalar.getValue();
  }

  /** A list's items. A single value is a list of one, and {@code --set} separates by commas. */
  List<Setting> items() {
    if (node instanceof SequenceNode sequence) {
      if (sequence.getValue().isEmpty()) {
        throw error("is an empty list.");
      }
      return sequence.getValue().stream()
          .map(item -> new Setting(file, key, item, item.getStartMark()))
          .toList();
    }
    if (mark == null && node instanceof ScalarNode) {
      return Stream.of(text().replaceAll("^\\[(.*)]$", "$1").split(",", -1))
          .map(item -> new Setting(file, key, scalar(item.strip()), null))
          .toList();
    }
    return List.of(this);
  }

  UsageException error(String problem) {
    return new UsageException(place(file, mark) + ": '" + key + "' " + problem);
  }

  private Setting child(String name, Node value, @Nullable Mark at) {
    return new Setting(file, key.isEmpty() ? name : key + "." + name, value, at);
  }

  private static String place(Path file, @Nullable Mark mark) {
    return mark == null ? "--set" : file + ":" + (mark.getLine() + 1);
  }

  private static Node scalar(String text) {
    return scalar(text, null);
  }

  private static Node scalar(String text, @Nullable Mark mark) {
    return new ScalarNode(Tag.STR, text, mark, mark, ScalarStyle.PLAIN);
  }

  private static Node mapping(List<NodeTuple> tuples) {
    return new MappingNode(Tag.MAP, tuples, FlowStyle.BLOCK);
  }
}
