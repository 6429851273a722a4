package yall.twitter;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.IOConsumer;
import yall.corpus.BrokenRecords;
import yall.corpus.Tally;
import yall.step.Progress;

/**
 * The first pass: who has a word for the plural, which posts may hold a "you", and whether each
 * file can be read.
 */
final class Survey {
  private record Surveyed(
      int records, int others, List<Records.Broken> broken, int malformed, ByteBuffer shortlist) {}

  private final DialectRule rule;
  private final Tally<Drop> tally;

  /** Threads only ever add to it, so what it ends with does not depend on their order. */
  private final Map<String, Set<String>> locations = new ConcurrentHashMap<>();

  /** The records that are no posts are counted in {@code tally}. */
  Survey(DialectRule rule, Tally<Drop> tally) {
    this.rule = rule;
    this.tally = tally;
  }

  /** Each author of a plural form, with the locations of the posts that hold one. */
  Map<String, Set<String>> speakers() {
    return locations;
  }

  /** Gives the bytes of each batch's {@link Shortlist} to {@code shortlists}, in order. */
  void add(PostFile file, IOConsumer<ByteBuffer> shortlists, int threads, Progress progress)
      throws IOException {
    BrokenRecords broken = new BrokenRecords(file.path());
    AtomicLong records = new AtomicLong();
    file.read(
        threads,
        this::survey,
        batch -> {
          records.addAndGet(batch.records());
          batch.broken().forEach(record -> broken.add(record.line(), record.problem()));
          tally.drop(Drop.MALFORMED, batch.malformed());
          tally.drop(Drop.NOT_A_POST, batch.others());
          shortlists.accept(batch.shortlist());
        },
        progress);
    broken.check(records.get(), progress);
  }

  private Surveyed survey(Records records) {
    List<Records.Broken> broken = new ArrayList<>(records.broken);
    Shortlist shortlist = new Shortlist();
    for (int next = 0; next < records.posts.size(); ) {
      Shortlist.Entry entry = surveyAuthor(records.posts, next, broken);
      shortlist.add(entry);
      next += entry.posts().size() + entry.others();
    }
    broken.sort(Comparator.comparingLong(Records.Broken::line));
    return new Surveyed(
        records.count(), records.others, broken, records.broken.size(), shortlist.bytes());
  }

  /** Takes the post at {@code start}, and those by its author that follow it. */
  private Shortlist.Entry surveyAuthor(List<Post> posts, int start, List<Records.Broken> broken) {
    Post first = posts.get(start);
    String author = first.author();
    List<Post> listed = new ArrayList<>();
    int end = start;
    do {
      Post post = posts.get(end++);
      if (rule.rule() == Rule.CLEAN && post instanceof RawPost raw && !raw.isUtf8()) {
        broken.add(new Records.Broken(post.line(), Records.NOT_UTF_8));
      }
      if (post.mayHold(rule.forms())) {
        listed.add(post);
      }
    } while (end < posts.size() && posts.get(end).sharesAuthor(first));
    if (!rule.isAnonymous(author)) {
      lookForPlurals(author, listed);
    }
    return new Shortlist.Entry(author, listed, end - start - listed.size());
  }

  private void lookForPlurals(String author, List<Post> posts) {
    Set<String> known = locations.getOrDefault(author, Set.of());
    for (Post post : posts) {
      if (!known.contains(post.location()) && rule.showsPlural(post)) {
        known = locations.computeIfAbsent(author, first -> ConcurrentHashMap.newKeySet(1));
        known.add(post.location());
      }
    }
  }
}
