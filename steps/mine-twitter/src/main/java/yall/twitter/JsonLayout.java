package yall.twitter;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import yall.corpus.ByteSearch;
import yall.step.Json;
import yall.twitter.Post.Kind;

/** JSON Lines. Unless the user names the fields, each object's own keys tell its service. */
record JsonLayout(Columns columns) implements LineLayout {
  private static final ObjectReader READER =
      Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** The keys of what Twitter's streams and empty pages hold in place of tweets. */
  private static final List<String> NOTICES =
      List.of("delete", "limit", "scrub_geo", "status_withheld", "warning", "meta", "errors");

  private static final Pattern QUOTED_LINE = Pattern.compile("(?m)^(>|&gt;).*");

  @Override
  public String shape() {
    return "one whole JSON object on each line, then LF or CRLF";
  }

  @Override
  public void parseLine(byte[] bytes, int from, int to, long line, Records records) {
    JsonNode json;
    try {
      json = READER.readTree(bytes, from, to - from);
    } catch (IOException e) {
      String cutOff = "this is cut off or is no JSON; give " + shape() + ".";
      records.addBroken(line, ByteSearch.isUtf8(bytes, from, to) ? cutOff : Records.NOT_UTF_8);
      return;
    }
    if (columns.areNamed() || !readService(json, line, records)) {
      readFields(json, line, records);
    }
  }

  /** Returns whether the object is one that Twitter, Bluesky or Reddit writes. */
  private static boolean readService(JsonNode json, long line, Records records) {
    if (json.has("did") && json.has("kind")) {
      readJetstream(json, line, records);
    } else if (json.at("/data/text").isTextual() || json.at("/data/0/text").isTextual()) {
      readPage(json, line, records);
    } else if (json.has("author_id") && json.has("text")) {
      records.posts.add(tweetV2(json, json.path("author"), json.path("geo"), line, 0));
    } else if (json.at("/user/id_str").isTextual() || json.at("/user/id").isNumber()) {
      records.posts.add(tweetV1(json, line));
    } else if (json.has("author") && (json.has("body") || json.has("selftext"))) {
      records.posts.add(reddit(json, line));
    } else if (!json.has("author") && !json.has("text") && NOTICES.stream().anyMatch(json::has)) {
      records.others++;
    } else {
      return false;
    }
    return true;
  }

  private static void readJetstream(JsonNode event, long line, Records records) {
    JsonNode post = event.at("/commit/record");
    if (first(event, "/commit/collection").equals("app.bsky.feed.post") && post.has("text")) {
      Kind kind = post.has("reply") ? Kind.REPLY : Kind.PLAIN;
      records.posts.add(
          new Post.Decoded(line, 0, first(event, "/did"), first(post, "/text"), "", kind));
    } else {
      records.others++;
    }
  }

  /**
   * A page of API v2, or an event of its stream. The tweets that it only refers to are left out.
   */
  private static void readPage(JsonNode page, long line, Records records) {
    Map<String, JsonNode> included = new HashMap<>();
    page.at("/includes/users").forEach(user -> included.put(first(user, "/id"), user));
    page.at("/includes/places").forEach(place -> included.put(first(place, "/id"), place));
    JsonNode data = page.path("data");
    int number = 0;
    for (JsonNode tweet : data.isArray() ? data : List.of(data)) {
      JsonNode author = included.getOrDefault(first(tweet, "/author_id"), tweet.path("author"));
      JsonNode place = included.getOrDefault(first(tweet, "/geo/place_id"), tweet.path("geo"));
      records.posts.add(tweetV2(tweet, author, place, line, ++number));
    }
  }

  private static Post tweetV2(
      JsonNode tweet, JsonNode author, JsonNode place, long line, int numberOnPage) {
    Kind kind = Kind.PLAIN;
    for (JsonNode other : tweet.path("referenced_tweets")) {
      String type = first(other, "/type");
      kind = type.equals("retweeted") ? Kind.REPOST : type.equals("replied_to") ? Kind.REPLY : kind;
    }
    return new Post.Decoded(
        line,
        numberOnPage,
        first(tweet, "/author_id"),
        first(tweet, "/note_tweet/text", "/text"),
        location(author, tweet.at("/geo/coordinates"), place),
        kind);
  }

  private static Post tweetV1(JsonNode tweet, long line) {
    Kind original = tweet.hasNonNull("in_reply_to_status_id") ? Kind.REPLY : Kind.PLAIN;
    return new Post.Decoded(
        line,
        0,
        first(tweet, "/user/id_str", "/user/id"),
        first(tweet, "/extended_tweet/full_text", "/full_text", "/text"),
        location(tweet.path("user"), tweet.path("coordinates"), tweet.path("place")),
        tweet.hasNonNull("retweeted_status") ? Kind.REPOST : original);
  }

  /** Where the author says that they live, or failing that where they were. */
  private static String location(JsonNode author, JsonNode point, JsonNode place) {
    String home = first(author, "/location");
    if (!home.isBlank()) {
      return home;
    }
    return point.has("coordinates")
        ? first(point, "/coordinates/1") + "," + first(point, "/coordinates/0")
        : first(place, "/full_name");
  }

  private static Post reddit(JsonNode item, long line) {
    boolean comment = item.has("body");
    String text =
        comment ? first(item, "/body") : first(item, "/title") + "\n" + first(item, "/selftext");
    String ownWords = QUOTED_LINE.matcher(text).replaceAll("");
    Kind kind = comment ? Kind.REPLY : item.has("crosspost_parent") ? Kind.REPOST : Kind.PLAIN;
    return new Post.Decoded(line, 0, first(item, "/author"), ownWords, "", kind);
  }

  private void readFields(JsonNode json, long line, Records records) {
    JsonNode author = field(json, columns.authorNames());
    JsonNode text = field(json, columns.textNames());
    if (author.isValueNode() && text.isValueNode()) {
      String location = field(json, columns.locationNames()).asText("");
      records.posts.add(
          new Post.Decoded(
              line, 0, author.asText("").strip(), text.asText(""), location, Kind.PLAIN));
    } else {
      records.addBroken(line, "this object lacks an author or a text; " + Columns.REMEDY);
    }
  }

  /** The first of the fields that has a value, in any case. A dot steps into an object. */
  private static JsonNode field(JsonNode json, List<String> names) {
    for (String name : names) {
      for (Map.Entry<String, JsonNode> field : json.properties()) {
        if (field.getKey().equalsIgnoreCase(name) && field.getValue().isValueNode()) {
          return field.getValue();
        }
      }
      JsonNode nested = json.at("/" + name.replace('.', '/'));
      if (nested.isValueNode()) {
        return nested;
      }
    }
    return Json.MAPPER.missingNode();
  }

  /** The first value that is there, or "". */
  private static String first(JsonNode json, String... pointers) {
    for (String pointer : pointers) {
      String value = json.at(pointer).asText("");
      if (!value.isEmpty()) {
        return value;
      }
    }
    return "";
  }
}
