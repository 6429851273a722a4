package yall.twitter;

import java.util.ArrayList;
import java.util.List;

/** What a stretch of a file holds. */
final class Records {
  static final String NOT_UTF_8 =
      "this is not valid text; name the file's charset, as in --encoding windows-1252.";

  /** A record that cannot be read, with the likely cause and the remedy. */
  record Broken(long line, String problem) {}

  final List<Post> posts = new ArrayList<>();
  final List<Broken> broken = new ArrayList<>();

  /** Whole records that are no posts: likes, deletions, notices. */
  int others;

  void addBroken(long line, String problem) {
    broken.add(new Broken(line, problem));
  }

  int count() {
    return posts.size() + broken.size() + others;
  }
}
