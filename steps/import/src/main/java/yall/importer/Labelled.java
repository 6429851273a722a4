package yall.importer;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import yall.corpus.Example;
import yall.corpus.Mention;
import yall.corpus.Passage;
import yall.corpus.PluralForms;
import yall.corpus.Plurality;
import yall.step.Sha256;

/** A row of any format: its passage as the file has it, and as the model will read it. */
record Labelled(
    String domain,
    Passage written,
    Passage masked,
    Plurality label,
    @Nullable String speaker,
    String source) {

  /** Counts itself in {@code copies}, so that equal rows get ids of their own. */
  Example example(Map<String, Integer> copies) {
    String id = domain + ":" + digest();
    int copy = copies.merge(id, 1, Integer::sum);
    return masked.toExample(
        copy == 1 ? id : id + "#" + copy, domain, label, form(), speaker, null, source);
  }

  /** Names a row by its content, so that it keeps its id in any file and under either mask. */
  private String digest() {
    String content =
        "%s %s %s %s %s".formatted(written.start(), written.end(), label, speaker, written.text());
    return Sha256.of(content).substring(0, 16);
  }

  private String form() {
    List<Mention> known = PluralForms.mentions(written.target());
    return known.isEmpty() ? written.target().toLowerCase(Locale.ROOT) : known.get(0).form();
  }
}
