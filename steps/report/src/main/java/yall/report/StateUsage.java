package yall.report;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import yall.corpus.Example;
import yall.stats.McNemar;

/**
 * What one state's plurals show.
 *
 * @param form the commonest; empty in a tie
 * @param firm whether the form also leads among speakers, by more than chance
 */
record StateUsage(String state, Optional<String> form, long posts, long speakers, boolean firm) {
  static final int ENOUGH_SPEAKERS = 10;

  static StateUsage of(String state, List<Example> plurals) {
    Forms forms = Forms.of(plurals);
    String first = forms.ranked().get(0);
    List<String> rivals = forms.ranked().stream().skip(1).toList();
    boolean tied = rivals.stream().anyMatch(rival -> forms.count(rival) == forms.count(first));
    int speakers = speakers(plurals).size();
    // One person's hundred posts are one person's habit, so the test counts people.
    boolean firm =
        !tied
            && speakers >= ENOUGH_SPEAKERS
            && rivals.stream()
                .allMatch(rival -> leads(users(first, plurals), users(rival, plurals)));
    long posts = plurals.stream().map(Example::source).distinct().count();
    return new StateUsage(
        state, tied ? Optional.empty() : Optional.of(first), posts, speakers, firm);
  }

  private static boolean leads(Set<String> first, Set<String> second) {
    long both = first.stream().filter(second::contains).count();
    return first.size() > second.size()
        && new McNemar(first.size() - both, second.size() - both).p() < 0.05;
  }

  private static Set<String> users(String form, List<Example> plurals) {
    return speakers(plurals.stream().filter(example -> example.form().equals(form)).toList());
  }

  private static Set<String> speakers(List<Example> examples) {
    return examples.stream().map(Example::speaker).filter(Objects::nonNull).collect(toSet());
  }
}
