package yall.twitter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import yall.corpus.Example;
import yall.corpus.Masking;
import yall.corpus.Passage;
import yall.corpus.Plurality;
import yall.corpus.TableWriter;
import yall.corpus.Tally;
import yall.corpus.Words;
import yall.step.Progress;

/** The second pass: an example or a drop reason for each record. */
final class Labelling {
  /** {@code words} is a hash of the text before masking. */
  private record Candidate(Example example, long words) {}

  private record Judged(List<Candidate> candidates, Tally<Drop> tally) {}

  private final DialectRule rule;
  private final Map<String, Speaker> speakers;
  private final Masking masking;
  private final String domain;
  private final Set<Long> seen = new HashSet<>();
  private final Tally<Drop> tally = new Tally<>(Drop.class);

  Labelling(DialectRule rule, Map<String, Speaker> speakers, Masking masking, String domain) {
    this.rule = rule;
    this.speakers = speakers;
    this.masking = masking;
    this.domain = domain;
  }

  Tally<Drop> tally() {
    return tally;
  }

  void add(PostFile file, TableWriter<Example> table, int threads, Progress progress)
      throws IOException {
    file.read(
        threads,
        records -> judge(records, file.name()),
        judged -> write(judged, table),
        "labelling",
        progress);
  }

  private Judged judge(Records records, String fileName) {
    Judged judged = new Judged(new ArrayList<>(), new Tally<>(Drop.class));
    judged.tally().drop(Drop.MALFORMED, records.broken.size());
    judged.tally().drop(Drop.NOT_A_POST, records.others);
    // A crawl has each author's posts together, so the author is looked up once for all of them.
    List<Post> posts = records.posts;
    for (int start = 0, end = 0; start < posts.size(); start = end) {
      do {
        end++;
      } while (end < posts.size() && posts.get(end).sharesAuthor(posts.get(start)));
      judgeAuthor(posts.subList(start, end), fileName, judged);
    }
    return judged;
  }

  private void judgeAuthor(List<Post> posts, String fileName, Judged judged) {
    String author = posts.get(0).author();
    Speaker speaker = speakers.get(author);
    if (speaker == null) {
      Drop reason = rule.isAnonymous(author) ? Drop.ANONYMOUS : Drop.AUTHOR_WITHOUT_PLURAL;
      judged.tally().drop(reason, posts.size());
      return;
    }
    for (Post post : posts) {
      DialectRule.Verdict verdict = rule.judge(post);
      if (verdict instanceof DialectRule.Labelled labelled) {
        judged.candidates().add(candidate(labelled, post, speaker, fileName));
      } else if (verdict instanceof DialectRule.Dropped dropped) {
        judged.tally().drop(dropped.reason());
      }
    }
  }

  private Candidate candidate(
      DialectRule.Labelled labelled, Post post, Speaker speaker, String fileName) {
    Passage passage = labelled.passage();
    Passage masked =
        labelled.label() == Plurality.PLURAL ? masking.apply(passage, rule.forms()) : passage;
    String source = fileName + ":" + post.line();
    String id = domain + ":" + source + (post.numberOnPage() == 0 ? "" : "." + post.numberOnPage());
    return new Candidate(
        masked.toExample(
            id, domain, labelled.label(), labelled.form(), speaker.id(), speaker.state(), source),
        rule.rule() == Rule.CLEAN ? hash(passage.text()) : 0);
  }

  /** FNV-1a of the letters and digits, without their case. */
  private static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      if (Words.isWordChar(text.charAt(i))) {
        hash = (hash ^ Character.toLowerCase(text.charAt(i))) * 0x100000001b3L;
      }
    }
    return hash;
  }

  private void write(Judged judged, TableWriter<Example> table) throws IOException {
    tally.addAll(judged.tally());
    for (Candidate candidate : judged.candidates()) {
      if (rule.rule() == Rule.PAPER || seen.add(candidate.words())) {
        table.add(candidate.example());
        tally.keep(candidate.example());
      } else {
        tally.drop(Drop.DUPLICATE);
      }
    }
  }
}
