package yall.audit;

import java.util.Set;
import yall.corpus.Example;
import yall.corpus.Plurality;
import yall.corpus.TextKey;
import yall.corpus.Trace;

/**
 * An example as the audit sees it.
 *
 * @param original a number that it shares with its near-duplicates
 */
record Row(Example example, Part part, Set<Trace> traces, TextKey text, int original) {

  boolean isPlural() {
    return example.label() == Plurality.PLURAL;
  }
}
