package yall.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each fast search against the plain way to the same answer. */
class SearchTest {
  private final Random random = new Random(1);

  @Test
  void aByteIsFoundOnlyWithinTheRange() {
    for (int trial = 0; trial < 2000; trial++) {
      String text = randomText("\n", "\u000b", "\u008a", "a", "b", "c", "d", "e");
      int to = random.nextInt(text.length() + 1);
      int from = random.nextInt(to + 1);
      assertThat(ByteSearch.find(text.getBytes(ISO_8859_1), from, to, '\n'))
          .isEqualTo((text.substring(0, to) + "\n").indexOf('\n', from));
    }
  }

  @Test
  void twoLettersAreFoundOnlyWithinTheRange() {
    for (int trial = 0; trial < 2000; trial++) {
      String text = randomText("y", "Y", "o", "O", "x", "n", "ù", " ");
      int to = random.nextInt(text.length() + 1);
      int from = random.nextInt(to + 1);
      assertThat(ByteSearch.findInEitherCase(text.getBytes(ISO_8859_1), from, to, 'y', 'o'))
          .isEqualTo((text.substring(0, to).toLowerCase(Locale.ROOT) + "yo").indexOf("yo", from));
    }
  }

  @Test
  void aByteIsCountedHoweverOftenItOccurs() {
    for (int trial = 0; trial < 200; trial++) {
      String text = randomText("\n", "\n".repeat(2100), "\u000b", "\u008a", "abc");
      int to = random.nextInt(text.length() + 1);
      assertThat(ByteSearch.count(text.getBytes(ISO_8859_1), to, '\n'))
          .isEqualTo(text.chars().limit(to).filter(c -> c == '\n').count());
    }
  }

  @Test
  void everyLineWithAYouIsNoticed(@TempDir Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.length() < 1 << 20) {
      text.append(randomText("you", "YOu", "yo", "y", "ou", " ", " ", "\n", "nothing here\n"));
    }
    Pattern you = Pattern.compile("(?i)\\byou+\\b");
    try (Lines lines = new Lines(Files.writeString(folder.resolve("text"), text))) {
      while (lines.next()) {
        assertThat(lines.mayHoldYou()).isEqualTo(you.matcher(lines.text()).find());
      }
    }
  }

  @Test
  void aShapeTakesAnyDigitForZeroAndNoOtherByte() {
    ByteShape shape = new ByteShape("00:00-00");
    for (int at = 0; at < Long.BYTES; at++) {
      for (int value = 0; value < 256; value++) {
        byte[] bytes = "19:08-74".getBytes(ISO_8859_1);
        bytes[at] = (byte) value;
        assertThat(shape.standsAt(bytes, 0))
            .isEqualTo(new String(bytes, ISO_8859_1).matches("\\d\\d:\\d\\d-\\d\\d"));
      }
    }
  }

  @Test
  void theWholeWordsAreThoseThatAWalkFinds() {
    for (int trial = 0; trial < 2000; trial++) {
      String text = randomText("you", "é", "\u0301", "_", "1", "ʼ", "’", " ", " ");
      List<Integer> walked = new ArrayList<>();
      for (int start, end = 0; (start = Words.next(text, end)) < text.length(); ) {
        end = Words.end(text, start);
        if (text.substring(start, end).equals("you")) {
          walked.add(start);
        }
      }
      for (int at = -1; (at = text.indexOf("you", at + 1)) >= 0; ) {
        assertThat(Words.isWhole(text, at, at + 3)).as(text).isEqualTo(walked.contains(at));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "y all,     Y ALL,           true",
    "y all,     yyy all,         true",
    "y all,     by all,          false",
    "all y,     all yy,          true",
    "allyuh,    hey ALLYUHHH,    true",
    "allyuh,    ballyuh,         false",
    "you guys,  say you&nbsp;x,  true",
    "you guys,  you gals,        false",
    "unu,       anything,        true"
  })
  void aPhraseIsLookedForAroundEachY(String phrase, String text, boolean expected) {
    byte[] bytes = ("y" + text + "y").getBytes(UTF_8);
    assertThat(new YouSearch(List.of(phrase)).mayMatch(bytes, 1, bytes.length - 1))
        .isEqualTo(expected);
  }

  private String randomText(String... pieces) {
    return random
        .ints(random.nextInt(30), 0, pieces.length)
        .mapToObj(i -> pieces[i])
        .collect(joining());
  }
}
