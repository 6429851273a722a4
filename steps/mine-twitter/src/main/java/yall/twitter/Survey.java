package yall.twitter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import yall.corpus.BrokenRecords;
import yall.step.Progress;

/** The first pass: who has a word for the plural, and whether each file can be read. */
final class Survey {
  private record Faults(int records, List<Records.Broken> broken) {}

  private final DialectRule rule;

  /** Threads only ever add to it, so what it ends with does not depend on their order. */
  private final Map<String, Set<String>> locations = new ConcurrentHashMap<>();

  Survey(DialectRule rule) {
    this.rule = rule;
  }

  /** Each author of a plural form, with the locations of the posts that hold one. */
  Map<String, Set<String>> speakers() {
    return locations;
  }

  void add(PostFile file, int threads, Progress progress) throws IOException {
    BrokenRecords broken = new BrokenRecords(file.path());
    AtomicLong records = new AtomicLong();
    file.read(
        threads,
        this::survey,
        faults -> {
          records.addAndGet(faults.records());
          faults.broken().forEach(record -> broken.add(record.line(), record.problem()));
        },
        "finding speakers in",
        progress);
    broken.check(records.get(), progress);
  }

  private Faults survey(Records records) {
    List<Records.Broken> broken = new ArrayList<>(records.broken);
    for (Post post : records.posts) {
      if (rule.rule() == Rule.CLEAN && post instanceof RawPost raw && !raw.isUtf8()) {
        broken.add(new Records.Broken(post.line(), Records.NOT_UTF_8));
      }
      if (post.mayHoldPlural(rule.forms())) {
        survey(post);
      }
    }
    broken.sort(Comparator.comparingLong(Records.Broken::line));
    return new Faults(records.count(), broken);
  }

  private void survey(Post post) {
    String author = post.author();
    boolean known = locations.getOrDefault(author, Set.of()).contains(post.location());
    if (!known && !rule.isAnonymous(author) && rule.showsPlural(post)) {
      locations
          .computeIfAbsent(author, first -> ConcurrentHashMap.newKeySet(1))
          .add(post.location());
    }
  }
}
