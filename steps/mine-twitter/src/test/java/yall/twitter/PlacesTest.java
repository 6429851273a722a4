package yall.twitter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import yall.step.Progress;

class PlacesTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Manchester, NH           | NH
          Hollywood, Florida       | FL
          Washington, D.C.         | DC
          Brooklyn, NY 11211, USA  | NY
          Georgia, USA             | GA
          austin tx                | TX
          Indiana                  | IN
          New York                 | NY
          Saint Paul               | MN
          chicago                  | IL
          UT: 40.758,-73.985       | NY
          iPhone: 40.735, -74.172  | NJ
          39.10,-94.58             | MO
          39.11,-94.68             | KS
          21.45,-158.0             | HI
          """)
  void aLocationGivesItsState(String location, String state) {
    assertThat(Places.state(location)).contains(state);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Manchester", "Glasgow", "Hollywood", "Birmingham", "Holland", "Springfield", "Kansas City",
        "Washington", "Georgia", "LA", "Perth, WA", "Toronto, CA", "Tbilisi, Georgia", "Leeds, UK",
        "follow me", "Paradise", "UT: 43.65,-79.38", "0.0,0.0", ""
      })
  void anAmbiguousOrForeignLocationGivesNone(String location) {
    assertThat(Places.state(location)).isEmpty();
  }

  @Test
  void mostOfChengsUsersGetAState() throws IOException {
    Path cheng = Path.of(Mining.corpus("cheng2010"));
    Map<String, Set<String>> users =
        UserFiles.read(
            List.of(cheng.resolve("training_set_users.txt"), cheng.resolve("test_set_users.txt")),
            UTF_8,
            Progress.SILENT);
    long placed =
        Speaker.all(users, users, Rule.CLEAN).values().stream()
            .filter(speaker -> speaker.state() != null)
            .count();
    assertThat((double) placed / users.size()).isGreaterThan(0.85);
  }
}
