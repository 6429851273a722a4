package yall.audit;

import java.util.Comparator;
import yall.corpus.Example;
import yall.corpus.Plurality;

/** One class of one domain. Each has its own source of labels, and so its own quality. */
record Stratum(String domain, Plurality label) {
  static final Comparator<Stratum> ORDER =
      Comparator.comparing(Stratum::domain).thenComparing(Stratum::label);

  static Stratum of(Example example) {
    return new Stratum(example.domain(), example.label());
  }
}
