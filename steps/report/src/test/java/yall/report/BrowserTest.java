package yall.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The report in a real browser, at a phone's width and at a laptop's. */
class BrowserTest extends Reporting {
  private static final String MARKUP =
      "</text></svg></title></pre>\"><img src=/stray onerror=\"document.title='ran'\">"
          + "<script>document.title='ran'</script>";

  @Test
  void theReportFetchesNothingKeepsTextAsTextAndFitsTheScreen() throws Exception {
    for (String test : List.of("tatoeba", "chats")) {
      predictions("twitter/" + test + "/1/1", 5, 10);
      predictions("twitter/" + test + "/2/1", 9, 10);
    }
    assertThat(everySection(MARKUP + "w".repeat(90))).isZero();

    Browser.Visit visit = Browser.open(file("report.html"), folder);

    assertThat(visit.strays()).isEmpty();
    assertThat(visit.frames())
        .hasSize(2)
        .allSatisfy(
            frame -> {
              assertThat(frame.fetched()).isEmpty();
              assertThat(frame.title()).isEqualTo("mine · yall");
              assertThat(frame.text()).contains(MARKUP, "Table 3", "Figure 4", "Reproduce it");
              assertThat(frame.tags()).contains("svg", "mark").doesNotContain("img", "script");
              assertThat(frame.overflow()).as("overflow at %s", frame.width()).isZero();
              assertThat(frame.clipped()).isEmpty();
              assertThat(frame.scrolled()).doesNotContain("sweep");
            });
    assertThat(visit.frames().get(0).scrolled()).as("on a phone").contains("table-3");
    assertThat(visit.frames().get(1).scrolled()).as("on a laptop").doesNotContain("table-3");
  }

  @Test
  void aPageWithThoseFaultsIsFoundOut() throws Exception {
    String page =
        MARKUP
            + "<img src=http://elsewhere.invalid/a.png><div style=width:500px>wide</div>"
            + "<svg width=20 height=20><text y=15>too long</text></svg>";

    Browser.Visit visit = Browser.open(page, folder);

    Browser.Frame phone = visit.frames().get(0);
    assertThat(visit.strays()).contains("/stray");
    assertThat(phone.fetched()).contains("http://elsewhere.invalid/a.png");
    assertThat(phone.title()).isEqualTo("ran");
    assertThat(phone.overflow()).isPositive();
    assertThat(phone.clipped()).containsExactly("too long");
  }
}
