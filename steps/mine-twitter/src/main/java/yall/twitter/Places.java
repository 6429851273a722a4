package yall.twitter;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import yall.corpus.Resources;

/** Tells the US state, as its postal code, of a location as people write it. */
final class Places {
  private static final int MAX_LENGTH = 200;

  private static final Map<String, String> STATES = new HashMap<>();

  /** Bare names with their states, and each "name, ST" that is abroad. */
  private static final Map<String, String> CITIES = new HashMap<>();

  /** On their own these are as likely a city, a country or a word. */
  private static final Set<String> AMBIGUOUS =
      Set.of("washington georgia la ca in or me hi ok oh de id al ar co il ma wa".split(" ", -1));

  private static final Pattern POINT =
      Pattern.compile("(?<![\\d.-])(-?\\d{1,2}\\.\\d+) ?, ?(-?\\d{1,3}\\.\\d+)");
  private static final Pattern COUNTRY_OR_ZIP =
      Pattern.compile("(?i)(?:[ ,]+(?:u\\.?s\\.?a?\\.?|united states(?: of america)?|\\d{5}))+$");
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

  static {
    for (String row : Resources.lines(Places.class, "states.tsv")) {
      String[] names = row.split("\t", -1);
      STATES.put(stateKey(names[0]), names[0]);
      STATES.put(stateKey(names[1]), names[0]);
    }
    for (String row : Resources.lines(Places.class, "cities.tsv")) {
      CITIES.put(StringUtils.substringBefore(row, '\t'), StringUtils.substringAfter(row, '\t'));
    }
  }

  private Places() {}

  /** From "City, ST", a state, a bare city or coordinates, unless it is ambiguous or abroad. */
  static Optional<String> state(String location) {
    if (location.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    Matcher point = POINT.matcher(location);
    if (point.find()) {
      return Borders.stateAt(
          Double.parseDouble(point.group(1)), Double.parseDouble(point.group(2)));
    }
    String place = COUNTRY_OR_ZIP.matcher(location.strip()).replaceFirst("");
    int comma = place.lastIndexOf(',');
    if (comma >= 0) {
      String city = key(place.substring(0, comma));
      return Optional.ofNullable(STATES.get(key(place.substring(comma + 1))))
          .filter(state -> !CITIES.containsKey(city + ", " + state));
    }
    String name = key(place);
    // "Georgia, USA" is not ambiguous.
    if (AMBIGUOUS.contains(name) && (place.equals(location.strip()) || name.equals("la"))) {
      return Optional.empty();
    }
    return Optional.ofNullable(STATES.getOrDefault(name, CITIES.get(name)))
        .or(() -> cityAndState(name));
  }

  /** The paper experiment's rule, which takes every location to be in the US. */
  static Optional<String> stateAfterComma(String location) {
    return Optional.ofNullable(STATES.get(stateKey(StringUtils.substringAfterLast(location, ','))));
  }

  /** "Austin TX" lacks a comma, so the two have to agree: "follow me" is not in Maine. */
  private static Optional<String> cityAndState(String name) {
    for (int space = name.indexOf(' '); space >= 0; space = name.indexOf(' ', space + 1)) {
      String state = STATES.get(name.substring(space + 1));
      if (state != null && state.equals(CITIES.get(name.substring(0, space)))) {
        return Optional.of(state);
      }
    }
    return Optional.empty();
  }

  private static String stateKey(String name) {
    return name.replace(".", "").strip().toLowerCase(Locale.ROOT);
  }

  /** As places/derive.js has it. */
  private static String key(String name) {
    String letters = StringUtils.replaceChars(stateKey(StringUtils.stripAccents(name)), "'’", "");
    String words = " " + NOT_A_WORD.matcher(letters).replaceAll(" ") + " ";
    return words.replace(" saint ", " st ").replace(" ft ", " fort ").strip();
  }
}
