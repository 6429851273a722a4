package yall.twitter;

import java.io.IOException;
import java.nio.ByteBuffer;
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
import yall.corpus.Workers;
import yall.step.Progress;

/** The second pass: an example or a drop reason for each post. */
final class Labelling {
  /** {@code words} is a hash of the text before masking. */
  private record Candidate(Example example, long words) {}

  private record Judged(List<Candidate> candidates, Tally<Drop> tally) {}

  private final DialectRule rule;
  private final Map<String, Speaker> speakers;
  private final Masking masking;
  private final String domain;
  private final Set<Long> seen = new HashSet<>();
  private final Tally<Drop> tally;

  Labelling(
      DialectRule rule,
      Map<String, Speaker> speakers,
      Masking masking,
      String domain,
      Tally<Drop> tally) {
    this.rule = rule;
    this.speakers = speakers;
    this.masking = masking;
    this.domain = domain;
    this.tally = tally;
  }

  /** Takes every {@link Shortlist} from the spool, whose blocks are numbered by {@code files}. */
  void label(
      Spool spool, List<PostFile> files, TableWriter<Example> table, int threads, Progress progress)
      throws IOException {
    try (Workers<Judged> workers = new Workers<>(threads, judged -> write(judged, table))) {
      while (spool.taken() < spool.added()) {
        Spool.Block block = spool.take();
        String fileName = files.get(block.file()).name();
        workers.add(block.bytes().remaining(), () -> judge(block.bytes(), fileName));
        progress.advance("labelling", spool.taken(), spool.added(), "");
      }
      workers.finish();
    }
  }

  private Judged judge(ByteBuffer shortlist, String fileName) {
    Judged judged = new Judged(new ArrayList<>(), new Tally<>(Drop.class));
    for (Shortlist.Entry entry : Shortlist.read(shortlist)) {
      judgeAuthor(entry, fileName, judged);
    }
    return judged;
  }

  private void judgeAuthor(Shortlist.Entry entry, String fileName, Judged judged) {
    Speaker speaker = speakers.get(entry.author());
    if (speaker == null) {
      Drop reason = rule.isAnonymous(entry.author()) ? Drop.ANONYMOUS : Drop.AUTHOR_WITHOUT_PLURAL;
      judged.tally().drop(reason, (long) entry.posts().size() + entry.others());
      return;
    }
    judged.tally().drop(Drop.NO_YOU, entry.others());
    for (Post post : entry.posts()) {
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
