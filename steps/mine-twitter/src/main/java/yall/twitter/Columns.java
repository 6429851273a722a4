package yall.twitter;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The names of a post's parts in a table or a JSON object: the user's, or else the usual ones. */
record Columns(@Nullable String author, @Nullable String text, @Nullable String location) {
  static final String REMEDY = "name them with --author-column and --text-column.";

  boolean areNamed() {
    return author != null || text != null;
  }

  /** Whether they are names rather than numbers. */
  boolean needHeader() {
    return !StringUtils.isNumeric(textNames().get(0));
  }

  List<String> authorNames() {
    return names(author, "author_id", "user_id", "author", "user", "username", "screen_name");
  }

  List<String> textNames() {
    return names(text, "full_text", "text", "body", "tweet", "content");
  }

  List<String> locationNames() {
    return names(location, "location", "user_location");
  }

  private static List<String> names(@Nullable String given, String... usual) {
    return given == null ? List.of(usual) : List.of(given.strip());
  }
}
